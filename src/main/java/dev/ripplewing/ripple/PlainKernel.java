package dev.ripplewing.ripple;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.PingPong;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.gpu.Variants;
import dev.ripplewing.scene.Size;
import org.jspecify.annotations.Nullable;

/** The classic solver at its simplest: a dispatch and a barrier for each step. Read this one first. */
public final class PlainKernel implements ClassicKernel {
    private record Variant(boolean masked, boolean wraps) {}

    private final PingPong<Field> heights;
    private final Variants<Variant, ComputePipeline> step;

    public PlainKernel(Owner owner, Commands cmd, Size grid) {
        Device device = cmd.device();
        heights = new PingPong<>(
                Field.cleared(owner, cmd, grid, Format.R32F), Field.cleared(owner, cmd, grid, Format.R32F));
        step = new Variants<>(it ->
                new ComputePipeline(owner, device, "ripple/step_plain.comp", it.masked() ? 1 : 0, it.wraps() ? 1 : 0));
    }

    @Override
    public Field field() {
        return heights.current();
    }

    @Override
    public Field before() {
        return heights.next();
    }

    @Override
    public void step(Commands cmd, ClassicRule rule, @Nullable Field mask) {
        for (int i = 0; i < rule.stepsPerTick(); i++) {
            Image now = heights.current().image();
            Image before = heights.next().image();
            cmd.barrier(now.as(Use.COMPUTE_READ), before.as(Use.COMPUTE_UPDATE));
            step.get(new Variant(mask != null, rule.wraps()))
                    .bind(cmd, now, before, before, mask == null ? now : mask.image())
                    .push(cmd, rule.step())
                    .dispatch(cmd, now.width(), now.height());
            heights.swap();
        }
    }
}
