package dev.ripplewing.garden;

import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.GraphicsPipeline.Mode;

/** A grid of quads that a vertex shader bends into shape (garden/lattice.glsl), with a pipeline for each viewer. */
final class Lattice {
    /** As numbered in garden/light.glsl. */
    enum Viewer {
        CAMERA(0),
        MIRROR(1),
        SUN(2);

        final int code;

        Viewer(int code) {
            this.code = code;
        }
    }

    /** Who is looking, and what they draw into. */
    record Pass(Viewer viewer, Target.Formats formats) {}

    private final Indices indices;
    private final Variants<Pass, GraphicsPipeline> pipelines;

    /** {@code name} is that of the two shaders in garden/. */
    Lattice(Owner owner, Commands cmd, String name, int columns, int rows, Detail detail) {
        int[] corners = new int[6 * columns * rows];
        for (int quad = 0; quad < columns * rows; quad++) {
            int upper = quad + quad / columns;
            int lower = upper + columns + 1;
            System.arraycopy(new int[] {upper, upper + 1, lower, lower, upper + 1, lower + 1}, 0, corners, 6 * quad, 6);
        }
        indices = new Indices(owner, cmd, corners);
        Device device = cmd.device();
        pipelines = new Variants<>(pass -> new GraphicsPipeline(
                owner,
                device,
                "garden/" + name + ".vert",
                "garden/" + name + ".frag",
                Mode.SOLID,
                pass.formats(),
                pass.viewer().code,
                columns,
                rows,
                detail.fine() ? 1 : 0));
    }

    void draw(Commands cmd, Pass pass, int instances, Binding... bindings) {
        pipelines.get(pass).bind(cmd, bindings).draw(cmd, indices, instances);
    }
}
