package dev.ripplewing.ripple;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Size;
import dev.ripplewing.view.ShoreMap;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The classic rule on one of its kernels, with shores and absorbing edges. docs/solvers.md has the rule. */
final class ClassicSolver implements Solver {
    /** The push constants of classic_quadrature.comp. */
    record ClassicQuadrature(Size cells, float damping, boolean toQuadrature) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putInt(cells.width()).putInt(cells.height()).putFloat(damping).putInt(toQuadrature ? 1 : 0);
        }
    }

    private final Size grid;
    private final Cached<ClassicKernel> kernels;
    private final Cached<KernelCheck> check;
    private final Cached<LevelHold> levelHold;
    private final DampingMask masks;
    private ClassicRule rule;
    private ClassicKernel kernel;
    private @Nullable Field mask;

    /** Null if the device cannot run the tuned kernel. */
    private @Nullable KernelShape shape;

    private int stepsChecked;

    ClassicSolver(Owner owner, Commands cmd, RippleParameters parameters, ShoreMap shore, @Nullable KernelShape shape) {
        this.shape = shape;
        grid = parameters.domain().grid();
        rule = parameters.classic();
        kernels = new Cached<>(owner);
        check = new Cached<>(owner);
        levelHold = new Cached<>(owner);
        masks = new DampingMask(owner);
        kernel = chooseKernel(cmd);
        configure(cmd, parameters, shore);
    }

    /** Copies of the grid that the kernel holds. */
    static int fields(ClassicRule rule) {
        return !rule.plainKernel() && rule.stepsPerTick() > 1 ? 4 : 2;
    }

    @Override
    public void configure(Commands cmd, RippleParameters parameters, ShoreMap shore) {
        rule = parameters.classic();
        checkTunedKernel(cmd);
        ClassicKernel chosen = chooseKernel(cmd);
        if (!chosen.equals(kernel)) {
            Owner scratch = new Owner();
            cmd.retire(scratch);
            Resampler resampler = new Resampler(scratch, cmd.device());
            resampler.record(cmd, kernel.field(), chosen.field(), null);
            resampler.record(cmd, kernel.before(), chosen.before(), null);
            chosen.fieldsChanged(cmd);
            kernel = chosen;
        }
        mask = masks.get(cmd, Losses.classic(parameters.domain()), shore, field());
    }

    @Override
    public Field field() {
        return kernel.field();
    }

    @Override
    public @Nullable Field mask() {
        return mask;
    }

    @Override
    public @Nullable SleepingTiles sleepingTiles() {
        return kernel.sleepingTiles();
    }

    @Override
    public void propagate(Commands cmd) {
        if (mask == null && rule.step().damping() == 1) {
            levelHold
                    .get(cmd, kernel, owner -> new LevelHold(owner, cmd.device(), kernel))
                    .record(cmd);
        }
        kernel.step(cmd, rule, mask);
    }

    @Override
    public WaveState save(Owner scratch, Commands cmd) {
        Field rise = field().blankCopy(scratch, cmd);
        swapRiseAndBefore(scratch, cmd, kernel.before(), rise);
        return new WaveState(field(), convert(scratch, cmd, new Resampler(scratch, cmd.device()), rise, true));
    }

    @Override
    public void load(Owner scratch, Commands cmd, WaveState waves) {
        Resampler resampler = new Resampler(scratch, cmd.device());
        Field rise = field().blankCopy(scratch, cmd);
        resampler.record(cmd, waves.height(), field(), mask);
        resampler.record(cmd, convert(scratch, cmd, resampler, waves.quadrature(), false), rise, null);
        swapRiseAndBefore(scratch, cmd, rise, kernel.before());
        kernel.fieldsChanged(cmd);
    }

    private Field convert(Owner scratch, Commands cmd, Resampler resampler, Field motion, boolean toQuadrature) {
        SpectralField modes = SpectralField.covering(scratch, cmd, grid);
        resampler.record(cmd, motion, modes.motion(), null);
        modes.filter(
                cmd,
                "ripple/classic_quadrature.comp",
                new ClassicQuadrature(grid, (float) rule.damping(), toQuadrature),
                null);
        return modes.motion();
    }

    private void swapRiseAndBefore(Owner scratch, Commands cmd, Field given, Field result) {
        Image now = field().image();
        cmd.barrier(
                now.as(Use.COMPUTE_READ),
                given.image().as(Use.COMPUTE_READ),
                result.image().as(Use.COMPUTE_WRITE));
        new ComputePipeline(
                        scratch,
                        cmd.device(),
                        "ripple/classic_rise.comp",
                        given.cellsPerTexel(),
                        grid.width(),
                        mask == null ? 0 : 1)
                .bind(cmd, now, given.image(), mask == null ? now : mask.image(), result.image())
                .dispatch(cmd, now.width(), now.height());
    }

    private ClassicKernel chooseKernel(Commands cmd) {
        KernelShape tuned = rule.plainKernel() ? null : shape;
        return kernels.get(cmd, tuned == null, owner -> ClassicKernel.of(owner, cmd, grid, tuned));
    }

    /** Each number of fused steps is a pipeline of its own, and is checked when it comes into use. */
    private void checkTunedKernel(Commands cmd) {
        KernelShape tuned = rule.plainKernel() ? null : shape;
        int steps = tuned == null ? 0 : Math.min(rule.stepsPerTick(), tuned.fusedSteps());
        if (tuned == null || steps == stepsChecked) {
            return;
        }
        KernelCheck running = check.get(cmd, steps, owner -> new KernelCheck(owner, cmd, grid, tuned, steps));
        if (!running.finished()) {
            return;
        }
        if (!running.passed()) {
            System.getLogger("ripplewing")
                    .log(
                            System.Logger.Level.WARNING,
                            "the tuned kernel gives wrong waves on this device, so the plain one takes over");
            shape = null;
        }
        stepsChecked = steps;
        check.clear(cmd);
    }
}
