package dev.ripplewing.ripple;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.media.Heights;
import dev.ripplewing.scene.Size;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/**
 * Runs the tuned kernel and the plain one on a small random field, since a driver with other ideas of subgroups would
 * give wrong waves and no error. Nothing waits: the verdict is there once the submission has finished.
 */
public final class KernelCheck {
    /** Kernels agree if they differ by no more than this share of the highest wave. */
    public static final double TOLERANCE = 1e-5;

    private static final double DAMPING = 0.99;

    private final Supplier<Heights> plain;
    private final Supplier<Heights> tuned;
    private boolean finished;

    KernelCheck(Owner owner, Commands cmd, Size realGrid, KernelShape shape, int steps) {
        // Two strips each way, and as ragged at the right-hand edge as the real grid.
        Size grid = new Size(4 * shape.lanes() + realGrid.width() % 4, shape.stripRows() + 5);
        ClassicRule rule = new ClassicRule(steps, DAMPING, false, false);
        plain = play(owner, cmd, new PlainKernel(owner, cmd, grid), rule);
        tuned = play(owner, cmd, new TunedKernel(owner, cmd, grid, shape), rule);
        cmd.retire(() -> finished = true);
    }

    /** Heights from -0.5 to 0.5, the same every time. */
    public static Heights noise(Size grid) {
        SplittableRandom random = new SplittableRandom(1);
        float[] metres = new float[Math.toIntExact(grid.area())];
        for (int i = 0; i < metres.length; i++) {
            metres[i] = random.nextFloat() - 0.5f;
        }
        return new Heights(grid.width(), grid.height(), metres);
    }

    /** The largest difference, as a share of the highest wave in {@code expected}. NaN if either holds one. */
    public static double disagreement(Heights expected, Heights actual) {
        double peak = 0;
        double difference = 0;
        for (int i = 0; i < expected.metres().length; i++) {
            peak = Math.max(peak, Math.abs(expected.metres()[i]));
            difference = Math.max(difference, Math.abs(expected.metres()[i] - actual.metres()[i]));
        }
        return difference / peak;
    }

    boolean finished() {
        return finished;
    }

    /** It must have finished. */
    boolean passed() {
        return disagreement(plain.get(), tuned.get()) <= TOLERANCE;
    }

    private static Supplier<Heights> play(Owner owner, Commands cmd, ClassicKernel kernel, ClassicRule rule) {
        kernel.upload(cmd, noise(kernel.field().grid()));
        kernel.step(cmd, rule, null);
        kernel.step(cmd, rule, null);
        return kernel.field().download(owner, cmd);
    }
}
