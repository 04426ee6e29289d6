package dev.ripplewing.ripple;

import dev.ripplewing.gpu.*;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Water;
import org.jspecify.annotations.Nullable;

/**
 * The classic solver at full speed, with the same results as {@link PlainKernel}. A lone step runs in place. Several
 * are fused into one dispatch, which reads one pair of images and writes another.
 */
public final class TunedKernel implements Solver {
    /** A mask takes half as many registers again for each fused step. */
    private static final int MOST_MASKED_STEPS = 8;

    private record Variant(int steps, boolean masked) {}

    private final Owner owner;
    private final Size grid;
    private final KernelShape shape;
    private final Variants<Variant, ComputePipeline> pipelines;
    private PingPong<Field> heights;
    private @Nullable PingPong<Field> spare;

    public TunedKernel(Owner owner, Commands cmd, Size grid, KernelShape shape) {
        this.owner = owner;
        this.grid = grid;
        this.shape = shape;
        Device device = cmd.device();
        heights = newPair(cmd);
        pipelines = new Variants<>(variant -> compile(device, variant));
    }

    @Override
    public Field field() {
        return heights.current();
    }

    @Override
    public void propagate(Commands cmd, Scene scene, @Nullable Field keep) {
        int most = keep == null ? shape.fusedSteps() : Math.min(shape.fusedSteps(), MOST_MASKED_STEPS);
        for (int left = scene.get(Water.STEPS_PER_TICK); left > 0; left -= most) {
            int steps = Math.min(left, most);
            ComputePipeline pipeline = pipelines.get(new Variant(steps, keep != null));
            Image mask = (keep == null ? field() : keep).image();
            if (steps == 1) {
                stepOnce(cmd, pipeline, WaveStep.of(scene), mask);
            } else {
                stepFused(cmd, pipeline, WaveStep.of(scene), mask, steps);
            }
        }
    }

    private void stepOnce(Commands cmd, ComputePipeline pipeline, WaveStep wave, Image mask) {
        Image now = heights.current().image();
        Image before = heights.next().image();
        cmd.barrier(now.as(Use.COMPUTE_READ), before.as(Use.COMPUTE_UPDATE));
        pipeline.bind(cmd, now, before, mask).push(cmd, wave).dispatch(cmd, now.width(), bands(shape.singleRows()));
        heights.swap();
    }

    private void stepFused(Commands cmd, ComputePipeline pipeline, WaveStep wave, Image mask, int steps) {
        PingPong<Field> out = spare == null ? newPair(cmd) : spare;
        Image now = heights.current().image();
        Image before = heights.next().image();
        Image nowOut = out.current().image();
        Image beforeOut = out.next().image();
        cmd.barrier(
                now.as(Use.COMPUTE_READ),
                before.as(Use.COMPUTE_READ),
                nowOut.as(Use.COMPUTE_WRITE),
                beforeOut.as(Use.COMPUTE_WRITE));
        pipeline.bind(cmd, now, before, mask, nowOut, beforeOut)
                .push(cmd, wave)
                .dispatchGroups(cmd, KernelShape.stripsAcross(grid, shape.lanes(), steps), bands(shape.stripRows()));
        spare = heights;
        heights = out;
    }

    private int bands(int rows) {
        return (grid.height() + rows - 1) / rows;
    }

    private PingPong<Field> newPair(Commands cmd) {
        return new PingPong<>(
                Field.cleared(owner, cmd, grid, Format.RGBA32F), Field.cleared(owner, cmd, grid, Format.RGBA32F));
    }

    private ComputePipeline compile(Device device, Variant variant) {
        int masked = variant.masked() ? 1 : 0;
        if (variant.steps() == 1) {
            Size group = shape.singleGroup();
            return new ComputePipeline(
                    owner,
                    device,
                    "ripple/step_single.comp",
                    masked,
                    grid.width(),
                    grid.height(),
                    shape.singleRows(),
                    group.width(),
                    group.height());
        }
        return ComputePipeline.withFullSubgroups(
                owner,
                device,
                "ripple/step_fused.comp",
                masked,
                grid.width(),
                grid.height(),
                variant.steps(),
                shape.lanes(),
                shape.stripRows(),
                shape.batchRows());
    }
}
