package dev.ripplewing.bench;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.GpuException;
import dev.ripplewing.media.Heights;
import dev.ripplewing.ripple.ClassicKernel;
import dev.ripplewing.ripple.ClassicRule;
import dev.ripplewing.ripple.CopyBackKernel;
import dev.ripplewing.ripple.KernelCheck;
import dev.ripplewing.ripple.PlainKernel;
import dev.ripplewing.ripple.TunedKernel;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Water;
import dev.ripplewing.sim.RippleSettings;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;

/** Times the classic solver's kernels, turn about, from the same random field, then checks that they still agree. */
public final class KernelSuite {
    private static final int ROUNDS = 9;
    private static final double ROUND_MILLIS = 20;
    private static final int MOST_STEPS_A_ROUND = 512;

    /** Not the scene's: a strong damping would leave only zeros to time. */
    private static final double DAMPING = 0.999;

    private KernelSuite() {}

    public static KernelResult run(Gpu gpu, Scene given) {
        Scene scene = given.with(Water.SOLVER, Water.Solver.CLASSIC)
                .with(Water.KERNEL, Water.Kernel.AUTO)
                .with(Water.DAMPING, DAMPING);
        Size grid = scene.get(Water.GRID);
        int steps = scene.get(Water.STEPS_PER_TICK);
        Map<String, ClassicKernel> kernels = new LinkedHashMap<>();
        gpu.run(cmd -> {
            kernels.put("copy-back", new CopyBackKernel(gpu.owner(), cmd, grid));
            kernels.put("plain", new PlainKernel(gpu.owner(), cmd, grid));
            kernels.put("tuned", ClassicKernel.fastest(gpu.owner(), cmd, scene.get(Water.GRID)));
        });
        Heights noise = KernelCheck.noise(grid);
        double slowest = 0;
        for (ClassicKernel kernel : kernels.values()) {
            gpu.run(cmd -> kernel.upload(cmd, noise));
            gpu.run(ticks(kernel, scene, 1));
            slowest = Math.max(slowest, Stopwatch.millis(gpu, ticks(kernel, scene, 1)));
        }

        int ticks = (int) Math.max(1, Math.min(ROUND_MILLIS / slowest, (double) MOST_STEPS_A_ROUND / steps));
        Iterator<List<Double>> times = Ratio.interleave(
                        ROUNDS,
                        kernels.values().stream()
                                .<DoubleSupplier>map(
                                        kernel -> () -> Stopwatch.millis(gpu, ticks(kernel, scene, ticks)) / ticks)
                                .toArray(DoubleSupplier[]::new))
                .iterator();
        Map<String, List<Double>> rounds = new LinkedHashMap<>();
        kernels.keySet().forEach(name -> rounds.put(name, times.next()));
        Map<String, Double> tickMillis = new LinkedHashMap<>();
        rounds.forEach((name, millis) -> tickMillis.put(name, Samples.median(millis)));
        boolean tuned = kernels.get("tuned") instanceof TunedKernel;
        return new KernelResult(
                grid,
                steps,
                tickMillis,
                rounds,
                CopyBandwidth.measure(gpu),
                disagreement(gpu, List.copyOf(kernels.values())),
                tuned);
    }

    static Consumer<Commands> ticks(ClassicKernel kernel, Scene scene, int count) {
        ClassicRule rule = RippleSettings.classic(scene);
        return cmd -> {
            for (int tick = 0; tick < count; tick++) {
                kernel.step(cmd, rule, null);
            }
        };
    }

    /** The largest difference from the first kernel's field, as a share of that field's largest height. */
    private static double disagreement(Gpu gpu, List<ClassicKernel> kernels) {
        Heights first = gpu.fetch(kernels.get(0).field()::download);
        double share = kernels.stream()
                .skip(1)
                .mapToDouble(kernel -> KernelCheck.disagreement(first, gpu.fetch(kernel.field()::download)))
                .max()
                .orElseThrow();
        if (!(share <= KernelCheck.TOLERANCE)) {
            throw new GpuException("the kernels disagree on this device, by " + share
                    + " of the highest wave. Use --set water.kernel=plain, and please report it");
        }
        return share;
    }
}
