package dev.ripplewing.butterfly;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.GraphicsPipeline;
import dev.ripplewing.gpu.GraphicsPipeline.Mode;
import dev.ripplewing.gpu.Indices;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.view.DrawContext;
import java.nio.ByteBuffer;

/** Draws a flock with the five-vertex mesh, in one instanced draw. */
final class ClassicWings implements Wings {
    private static final double MESH_WINGSPAN = 0.2;

    record Flap(float intensity, float phase, float scale, float sinceTick) implements Block {
        static Flap of(DrawContext context, FlockParameters parameters) {
            return new Flap(
                    (float) parameters.flapIntensity(),
                    // Wrapped to [-2 pi, 0], so that with a butterfly's own phase it stays small, where floats are
                    // fine.
                    (float) (parameters.flapSpeed() * context.time() % (2 * Math.PI) - 2 * Math.PI),
                    (float) (parameters.wingspan() / MESH_WINGSPAN),
                    (float) context.sinceTick());
        }

        @Override
        public void writeTo(ByteBuffer out) {
            out.putFloat(intensity).putFloat(phase).putFloat(scale).putFloat(sinceTick);
        }
    }

    private final GraphicsPipeline pipeline;
    private final Indices wings;

    ClassicWings(Owner owner, Commands cmd, Target.Formats formats) {
        pipeline = new GraphicsPipeline(
                owner, cmd.device(), "butterfly/classic.vert", "butterfly/classic.frag", Mode.SOLID, formats);
        wings = triangles(owner, cmd);
    }

    static Indices triangles(Owner owner, Commands cmd) {
        return new Indices(owner, cmd, 0, 1, 2, 0, 3, 4);
    }

    @Override
    public void draw(Commands cmd, DrawContext context, Flock flock, FlockParameters parameters, Target.Start start) {
        cmd.barrier(flock.state().as(Use.DRAW_READ));
        context.target().render(cmd, start, () -> pipeline.bind(cmd, context.view(), flock.state())
                .push(cmd, Flap.of(context, parameters))
                .draw(cmd, wings, flock.count()));
    }
}
