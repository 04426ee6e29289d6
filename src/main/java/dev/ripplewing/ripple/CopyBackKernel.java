package dev.ripplewing.ripple;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.PingPong;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Size;
import org.jspecify.annotations.Nullable;

/**
 * The benchmark's baseline: the scheme usual in game engines, which steps into a third image and copies that back. It
 * knows no shores.
 */
public final class CopyBackKernel implements ClassicKernel {
    private final PingPong<Field> heights;
    private final Image temporary;
    private final ComputePipeline step;
    private final ComputePipeline copy;

    public CopyBackKernel(Owner owner, Commands cmd, Size grid) {
        heights = new PingPong<>(
                Field.cleared(owner, cmd, grid, Format.R32F), Field.cleared(owner, cmd, grid, Format.R32F));
        temporary = Field.cleared(owner, cmd, grid, Format.R32F).image();
        step = new ComputePipeline(owner, cmd.device(), "ripple/step_plain.comp");
        copy = new ComputePipeline(owner, cmd.device(), "ripple/copy.comp");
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
            cmd.barrier(now.as(Use.COMPUTE_READ), before.as(Use.COMPUTE_READ), temporary.as(Use.COMPUTE_WRITE));
            step.bind(cmd, now, before, temporary, now).push(cmd, rule.step()).dispatch(cmd, now.width(), now.height());
            cmd.barrier(temporary.as(Use.COMPUTE_READ), before.as(Use.COMPUTE_WRITE));
            copy.bind(cmd, temporary, before).dispatch(cmd, now.width(), now.height());
            heights.swap();
        }
    }
}
