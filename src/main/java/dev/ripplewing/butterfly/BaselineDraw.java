package dev.ripplewing.butterfly;

import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.GraphicsPipeline;
import dev.ripplewing.gpu.GraphicsPipeline.Mode;
import dev.ripplewing.gpu.Indices;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.view.DrawContext;

/** The benchmark's baseline: the triangles of a classic flock at one moment, worked out once and then only drawn. */
public final class BaselineDraw {
    private static final int BYTES_EACH = 5 * 4 * Float.BYTES;

    private final Target target;
    private final int count;
    private final Buffer corners;
    private final Indices wings;
    private final GraphicsPipeline pipeline;

    public BaselineDraw(Owner owner, Commands cmd, DrawContext context, Flock flock, FlockParameters parameters) {
        target = context.target();
        count = flock.count();
        corners = new Buffer(owner, cmd.device(), (long) count * BYTES_EACH, Buffer.Access.GPU_ONLY);
        wings = ClassicWings.triangles(owner, cmd);
        pipeline = new GraphicsPipeline(
                owner, cmd.device(), "butterfly/baseline.vert", "butterfly/classic.frag", Mode.SOLID, target.formats());
        cmd.barrier(flock.state().as(Use.COMPUTE_READ), corners.as(Use.COMPUTE_WRITE));
        new ComputePipeline(owner, cmd.device(), "butterfly/baseline.comp", count)
                .bind(cmd, context.view(), flock.state(), corners)
                .push(cmd, ClassicWings.Flap.of(context, parameters))
                .dispatch(cmd, count, 1);
        cmd.barrier(corners.as(Use.DRAW_READ));
    }

    public void draw(Commands cmd) {
        target.render(cmd, Target.Start.CLEAR, () -> pipeline.bind(cmd, corners).draw(cmd, wings, count));
    }
}
