package dev.ripplewing.bench;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.ripple.KernelCheck;
import dev.ripplewing.ripple.Solver;
import dev.ripplewing.ripple.Solvers;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Water;
import dev.ripplewing.sim.RippleSettings;
import dev.ripplewing.view.ShoreMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Times one tick of the physical solver in open water, on a random field. */
public final class PhysicalSuite {
    private static final int ROUNDS = 9;
    private static final double ROUND_MILLIS = 10;
    private static final int MOST_TICKS_A_ROUND = 100;

    /** What the three dispatches of a tick read and write. */
    private static final int BYTES_PER_CELL = 64;

    private record Timed(Size grid, double tickMillis, List<Double> roundMillis, double copyGigabytesPerSecond)
            implements Result {
        @Override
        public List<Map<String, Object>> json() {
            return List.of(Json.object(
                    "name",
                    "physical",
                    "tick_ms",
                    tickMillis,
                    "gcells_per_s",
                    (double) grid.area() / tickMillis / 1e6,
                    "rounds_ms",
                    roundMillis));
        }

        @Override
        public Map<String, Object> extras() {
            return Json.object("copy_gb_per_s", copyGigabytesPerSecond);
        }

        @Override
        public String table() {
            return String.format(
                    Locale.ROOT,
                    "%s cells: %.4f ms a physical tick%nCopy bandwidth: %.0f GB/s, at which its %d bytes a cell would take %.4f ms.%n",
                    grid,
                    tickMillis,
                    copyGigabytesPerSecond,
                    BYTES_PER_CELL,
                    (double) grid.area() * BYTES_PER_CELL / copyGigabytesPerSecond / 1e6);
        }
    }

    private PhysicalSuite() {}

    public static Result run(Gpu gpu, Scene given) {
        IntFunction<Consumer<Commands>> work = ticks(gpu, given);
        double once = Stopwatch.millis(gpu, work.apply(1));
        int ticks = (int) Math.max(1, Math.min(ROUND_MILLIS / once, MOST_TICKS_A_ROUND));
        List<Double> rounds = IntStream.range(0, ROUNDS)
                .mapToObj(round -> Stopwatch.millis(gpu, work.apply(ticks)) / ticks)
                .toList();
        return new Timed(given.get(Water.GRID), Samples.median(rounds), rounds, CopyBandwidth.measure(gpu));
    }

    /** Sets up a solver. The result gives the work of a number of its ticks. */
    static IntFunction<Consumer<Commands>> ticks(Gpu gpu, Scene given) {
        // Viscosity would soon leave only zeros to time.
        Scene scene = given.with(Water.SOLVER, Water.Solver.PHYSICAL).with(Water.VISCOSITY, 0.0);
        Water.check(scene);
        Solver solver = Stopwatch.prepare(gpu, cmd -> {
            ShoreMap open = ShoreMap.openWater(gpu.owner(), cmd, scene.get(Water.SIZE));
            Solver made = Solvers.create(gpu.owner(), cmd, RippleSettings.parameters(scene), open);
            made.field().upload(cmd, KernelCheck.noise(scene.get(Water.GRID)));
            made.propagate(cmd);
            return made;
        });
        return count -> cmd -> IntStream.range(0, count).forEach(tick -> solver.propagate(cmd));
    }
}
