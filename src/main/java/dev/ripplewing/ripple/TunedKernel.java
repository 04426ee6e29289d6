package dev.ripplewing.ripple;

import dev.ripplewing.gpu.Binding;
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
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The classic solver at full speed, with the same results as {@link PlainKernel}. A lone step runs in place. Several
 * are fused into one dispatch, which reads one pair of images and writes another. On a large grid, calm tiles sleep.
 */
public final class TunedKernel implements ClassicKernel {
    /** A mask takes half as many registers again for each fused step. */
    private static final int MOST_MASKED_STEPS = 8;

    private record Variant(Tiling tiling, boolean fused, int steps, boolean masked) {}

    private final Owner owner;
    private final Size grid;
    private final KernelShape shape;
    private final Variants<Variant, ComputePipeline> pipelines;
    private final @Nullable SleepingTiles sleep;
    private PingPong<Field> heights;
    private @Nullable PingPong<Field> spare;

    public TunedKernel(Owner owner, Commands cmd, Size grid, KernelShape shape) {
        this.owner = owner;
        this.grid = grid;
        this.shape = shape;
        Device device = cmd.device();
        heights = newPair(cmd);
        pipelines = new Variants<>(variant -> compile(device, variant));
        sleep = shape.sleeps() ? new SleepingTiles(owner, cmd, shape.tiling(grid, 1)) : null;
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
    public void fieldsChanged(Commands cmd) {
        if (sleep != null) {
            sleep.wakeAll(cmd, shape.tiling(grid, 1));
        }
    }

    @Override
    public @Nullable SleepingTiles sleepingTiles() {
        return sleep;
    }

    @Override
    public void step(Commands cmd, ClassicRule rule, @Nullable Field mask) {
        int all = rule.stepsPerTick();
        int most = Math.min(all, mask == null ? shape.fusedSteps() : Math.min(shape.fusedSteps(), MOST_MASKED_STEPS));
        Tiling tiling = shape.tiling(grid, most);
        WaveStep wave = rule.step();
        for (int left = all; left > 0; left -= most) {
            var variant = new Variant(tiling, most > 1, Math.min(left, most), mask != null);
            if (sleep != null) {
                sleep.prepare(cmd, tiling, variant.steps(), wave.damping(), heights, spare == null ? heights : spare);
            }
            Binding awake = sleep == null ? cmd.upload(Integer.BYTES) : sleep.awake(); // not read if all are awake
            Image maskImage = (mask == null ? field() : mask).image();
            ComputePipeline pipeline = pipelines.get(variant);
            if (variant.fused()) {
                bindFused(cmd, pipeline, awake, maskImage);
            } else {
                bindSingle(cmd, pipeline, awake, maskImage);
            }
            pipeline.push(cmd, wave);
            if (sleep == null) {
                pipeline.dispatchGroups(cmd, tiling.groupsInTile(), tiling.count());
            } else {
                pipeline.dispatchIndirect(cmd, sleep.dispatch());
            }
        }
    }

    private void bindSingle(Commands cmd, ComputePipeline pipeline, Binding awake, Image mask) {
        Image now = heights.current().image();
        Image before = heights.next().image();
        cmd.barrier(now.as(Use.COMPUTE_READ), before.as(Use.COMPUTE_UPDATE));
        pipeline.bind(cmd, awake, now, before, mask, before);
        heights.swap();
    }

    private void bindFused(Commands cmd, ComputePipeline pipeline, Binding awake, Image mask) {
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
        pipeline.bind(cmd, awake, now, before, mask, nowOut, beforeOut);
        spare = heights;
        heights = out;
    }

    private PingPong<Field> newPair(Commands cmd) {
        return new PingPong<>(
                Field.cleared(owner, cmd, grid, Format.RGBA32F), Field.cleared(owner, cmd, grid, Format.RGBA32F));
    }

    private ComputePipeline compile(Device device, Variant variant) {
        if (variant.fused()) {
            int[] constants = constants(variant, shape.lanes(), variant.steps(), shape.batchRows());
            return ComputePipeline.withFullSubgroups(owner, device, "ripple/step_fused.comp", constants);
        }
        Size group = shape.singleGroup();
        int[] constants = constants(variant, group.width(), group.height(), shape.singleRows());
        return new ComputePipeline(owner, device, "ripple/step_single.comp", constants);
    }

    /** Those of tiles.glsl, and then the kernel's own. */
    private int[] constants(Variant variant, int... own) {
        Size tile = variant.tiling().tileCells();
        var shared = IntStream.of(variant.masked() ? 1 : 0, grid.width(), grid.height(), tile.width(), tile.height());
        return IntStream.concat(shared, IntStream.of(own)).toArray();
    }
}
