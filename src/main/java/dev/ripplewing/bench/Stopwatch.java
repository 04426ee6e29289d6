package dev.ripplewing.bench;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.PassTimes;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** Times one submission. */
final class Stopwatch {
    private Stopwatch() {}

    /** By GPU timestamps, or by the wall clock from the end of recording on a device that has no usable ones. */
    static double millis(Gpu gpu, Consumer<Commands> work) {
        return time(gpu, work.andThen(cmd -> cmd.pass("end", () -> {})), PassTimes::totalMillis);
    }

    /** One of the passes that {@code work} records. The wall clock can time only the whole. */
    static double passMillis(Gpu gpu, String pass, Consumer<Commands> work) {
        return time(gpu, work, times -> times.passMillis().getOrDefault(pass, 0.0));
    }

    /** Makes something that needs commands to set up, outside any timing. */
    static <T> T prepare(Gpu gpu, Function<Commands, T> make) {
        return gpu.fetch((scratch, cmd) -> {
            T made = make.apply(cmd);
            return () -> made;
        });
    }

    private static double time(Gpu gpu, Consumer<Commands> work, ToDoubleFunction<PassTimes> part) {
        double[] stamped = {0};
        gpu.frames().onTimes(times -> stamped[0] = part.applyAsDouble(times));
        long start = gpu.frames().record(cmd -> {
            work.accept(cmd);
            return System.nanoTime();
        });
        gpu.frames().finish();
        gpu.frames().onTimes(null);
        return stamped[0] > 0 ? stamped[0] : (System.nanoTime() - start) / 1e6;
    }
}
