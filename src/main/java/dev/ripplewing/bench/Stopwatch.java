package dev.ripplewing.bench;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Gpu;
import java.util.function.Consumer;

/** Times one submission. */
final class Stopwatch {
    private Stopwatch() {}

    /** By GPU timestamps, or by the wall clock on a device that has none. */
    static double millis(Gpu gpu, Consumer<Commands> work) {
        double[] stamped = {0};
        gpu.frames().onTimes(times -> stamped[0] = times.totalMillis());
        long start = System.nanoTime();
        gpu.run(cmd -> cmd.pass("timed", () -> work.accept(cmd)));
        gpu.frames().onTimes(null);
        return stamped[0] > 0 ? stamped[0] : (System.nanoTime() - start) / 1e6;
    }
}
