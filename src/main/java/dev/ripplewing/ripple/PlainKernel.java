package dev.ripplewing.ripple;

import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.PingPong;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.gpu.Variants;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Water;
import org.jspecify.annotations.Nullable;

/** The classic solver at its simplest: a dispatch and a barrier for each step. Read this one first. */
public final class PlainKernel implements Solver {
    private final PingPong<Field> heights;
    private final Variants<Boolean, ComputePipeline> step;

    public PlainKernel(Owner owner, Commands cmd, Size grid) {
        Device device = cmd.device();
        heights = new PingPong<>(
                Field.cleared(owner, cmd, grid, Format.R32F), Field.cleared(owner, cmd, grid, Format.R32F));
        step = new Variants<>(masked -> new ComputePipeline(owner, device, "ripple/step_plain.comp", masked ? 1 : 0));
    }

    @Override
    public Field field() {
        return heights.current();
    }

    @Override
    public void propagate(Commands cmd, Scene scene, @Nullable Field keep) {
        for (int i = 0; i < scene.get(Water.STEPS_PER_TICK); i++) {
            Image now = heights.current().image();
            Image before = heights.next().image();
            cmd.barrier(now.as(Use.COMPUTE_READ), before.as(Use.COMPUTE_UPDATE));
            step.get(keep != null)
                    .bind(cmd, now, before, before, keep == null ? now : keep.image())
                    .push(cmd, WaveStep.of(scene))
                    .dispatch(cmd, now.width(), now.height());
            heights.swap();
        }
    }
}
