package dev.ripplewing.garden;

import dev.ripplewing.gpu.Target;

/** What a draw's pipeline depends on, beside its shaders. garden/light.glsl explains the flags. */
record PipelineKey(Viewpoint viewpoint, Target.Formats formats, boolean plain, boolean lanterns) {
    static PipelineKey fromSun(Target.Formats formats) {
        return new PipelineKey(Viewpoint.SUN, formats, true, false);
    }

    /** The specialization constants for a grid mesh. */
    int[] constants(int columns, int rows, int copies) {
        return new int[] {viewpoint.code, columns, rows, copies, plain ? 1 : 0, lanterns ? 1 : 0};
    }
}
