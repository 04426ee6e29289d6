package dev.ripplewing.bench;

import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.ripple.ClassicKernel;
import dev.ripplewing.ripple.KernelShape;
import dev.ripplewing.ripple.SplatBatch;
import dev.ripplewing.ripple.SplatPass;
import dev.ripplewing.ripple.TunedKernel;
import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.Rain;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Water;
import dev.ripplewing.sim.RippleSettings;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** What sleeping saves and costs, and what rain costs. */
final class WaterRatios {
    /** Steps in one submission. */
    static final int STEPS_AT_ONCE = 16;

    /** From one scan of the tiles to the next, so that each round pays for exactly one. */
    private static final int TIMED_STEPS = 64;

    private static final int SLEEP_ROUNDS = 3;
    private static final int RAIN_ROUNDS = 9;
    private static final int RAIN_TICKS = 8;

    /** 100,000 at 4096 cells a side. */
    private static final double DROPS_PER_CELL = 100_000 / 0x1p24;

    private static final double DROP_RADIUS_CELLS = 2;

    private final Gpu gpu;

    WaterRatios(Gpu gpu) {
        this.gpu = gpu;
    }

    /** None if the tuned kernel cannot run. A GPU's quiet pond has a patch of 1% rained on; a CPU's has one ring. */
    List<Ratio> sleep(int side, int steps) {
        Scene scene = rainy(side).with(Water.STEPS_PER_TICK, steps);
        KernelShape shape =
                KernelShape.choose(gpu.device().facts(), scene.get(Water.GRID)).orElse(null);
        if (shape == null) {
            return List.of();
        }
        boolean ring = gpu.device().facts().software();
        Consumer<SplatBatch> everywhere = batch -> batch.rain(RippleSettings.rain(scene), new SplittableRandom(1));
        Consumer<SplatBatch> little =
                ring ? batch -> batch.drop(0.4, 0.4, 16.0 / side, 1, Drop.Shape.CONE) : batch -> patch(batch, side);
        List<List<Double>> millis = Ratio.interleave(
                SLEEP_ROUNDS,
                () -> tickMillis(scene, shape.sleeping(false), everywhere),
                () -> tickMillis(scene, shape.sleeping(true), everywhere),
                () -> tickMillis(scene, shape.sleeping(true), little));
        String load = scene.get(Water.GRID) + ", " + steps + " step(s), ";
        String quiet = load + (ring ? "one small ring" : "1% disturbed");
        return List.of(
                new Ratio(quiet, millis.get(2), "never sleeping", millis.get(0), ring ? 0.25 : 0.1),
                new Ratio(load + "all disturbed", millis.get(1), "never sleeping", millis.get(0), 1.1));
    }

    Ratio rain(int side) {
        Scene scene = rainy(side);
        try (Owner owner = new Owner()) {
            ClassicKernel solver =
                    Stopwatch.prepare(gpu, cmd -> ClassicKernel.fastest(owner, cmd, scene.get(Water.GRID)));
            SplatPass pass = new SplatPass(owner, gpu.device(), solver);
            SplatBatch batch = new SplatBatch();
            SplittableRandom random = new SplittableRandom(1);
            List<List<Double>> millis = Ratio.interleave(
                    RAIN_ROUNDS,
                    () -> Stopwatch.millis(
                                    gpu, cmd -> IntStream.range(0, RAIN_TICKS).forEach(tick -> {
                                        batch.clear();
                                        batch.rain(RippleSettings.rain(scene), random);
                                        pass.record(cmd, batch, RippleSettings.domain(scene));
                                    }))
                            / RAIN_TICKS,
                    () -> Stopwatch.millis(gpu, KernelSuite.ticks(solver, scene, STEPS_AT_ONCE)) / STEPS_AT_ONCE);
            String name = scene.get(Water.GRID) + ", " + Math.round(DROPS_PER_CELL * side * side) + " raindrops";
            return new Ratio(name, millis.get(0), "one step", millis.get(1), 3);
        }
    }

    /** On a new field, since waves would otherwise spread from round to round. */
    private double tickMillis(Scene scene, KernelShape shape, Consumer<SplatBatch> disturb) {
        int ticks = STEPS_AT_ONCE / scene.get(Water.STEPS_PER_TICK);
        SplatBatch batch = new SplatBatch();
        disturb.accept(batch);
        try (Owner owner = new Owner()) {
            ClassicKernel kernel = Stopwatch.prepare(gpu, cmd -> {
                ClassicKernel made = new TunedKernel(owner, cmd, scene.get(Water.GRID), shape);
                new SplatPass(owner, cmd.device(), made).record(cmd, batch, RippleSettings.domain(scene));
                return made;
            });
            gpu.run(KernelSuite.ticks(kernel, scene, ticks));
            return IntStream.range(0, TIMED_STEPS / STEPS_AT_ONCE)
                            .mapToDouble(it -> Stopwatch.millis(gpu, KernelSuite.ticks(kernel, scene, ticks)))
                            .average()
                            .orElseThrow()
                    / ticks;
        }
    }

    private static Scene rainy(int side) {
        Scene scene = Scene.defaults().with(Water.GRID, new Size(side, side));
        return scene.with(Settings.TICK_RATE, 1.0)
                .with(Rain.RATE, DROPS_PER_CELL * side * side)
                .with(Rain.RADIUS, DROP_RADIUS_CELLS / side);
    }

    /** A square a tenth of the pond wide. */
    private static void patch(SplatBatch batch, int side) {
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < DROPS_PER_CELL * side * side / 100; i++) {
            batch.drop(
                    random.nextDouble(0.35, 0.45),
                    random.nextDouble(0.35, 0.45),
                    DROP_RADIUS_CELLS / side,
                    0.002,
                    Drop.Shape.CRATER);
        }
    }
}
