package dev.ripplewing.garden;

import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.GraphicsPipeline;
import dev.ripplewing.gpu.GraphicsPipeline.Mode;
import dev.ripplewing.gpu.Indices;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Variants;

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
        this(owner, cmd, name, columns, rows, detail, 1);
    }

    /** With {@code copies} of the grid in each instance. */
    Lattice(Owner owner, Commands cmd, String name, int columns, int rows, Detail detail, int copies) {
        int[] corners = new int[6 * columns * rows * copies];
        for (int quad = 0; quad < columns * rows * copies; quad++) {
            int upper = quad + quad / columns + quad / (columns * rows) * (columns + 1);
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
                detail.fine() ? 1 : 0,
                copies));
    }

    void draw(Commands cmd, Pass pass, int instances, Binding... bindings) {
        bind(cmd, pass, bindings);
        drawRange(cmd, 0, instances);
    }

    void bind(Commands cmd, Pass pass, Binding... bindings) {
        pipelines.get(pass).bind(cmd, bindings);
        indices.bind(cmd);
    }

    void drawRange(Commands cmd, int firstInstance, int instances) {
        indices.draw(cmd, firstInstance, instances);
    }
}
