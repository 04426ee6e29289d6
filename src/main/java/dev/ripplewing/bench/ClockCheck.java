package dev.ripplewing.bench;

import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.FrameRing;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.PingPong;
import dev.ripplewing.gpu.Transfers;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** One submission by both clocks. A driver that misreports its timestamp period shows here. */
public record ClockCheck(double gpuMillis, double wallMillis) {
    /** Long enough that submitting and waking are a small part. */
    private static final double LONG_MILLIS = 20;

    /** No load on the machine explains a ratio below this. Metal can stamp times microseconds apart for any work. */
    private static final double LEAST_CREDIBLE_RATIO = 0.02;

    private static final int MOST_COPIES = 8192;
    private static final int TRIES = 3;

    public static ClockCheck measure(Gpu gpu) {
        int side = gpu.device().facts().software() ? 256 : 1024;
        var spec = Image.Spec.of(Format.RGBA32F, side, side);
        try (Owner owner = new Owner()) {
            var images = new PingPong<>(new Image(owner, gpu.device(), spec), new Image(owner, gpu.device(), spec));
            var copy = new ComputePipeline(owner, gpu.device(), "ripple/copy.comp");
            gpu.run(cmd -> Transfers.upload(cmd, images.current(), bytes -> {}));
            time(gpu, copy, images, 1);
            int copies = 1;
            while (copies < MOST_COPIES && time(gpu, copy, images, copies).wallMillis < LONG_MILLIS) {
                copies *= 2;
            }
            int enough = copies;
            // Whatever delays this thread lowers the ratio, so the highest is the truest.
            return Stream.generate(() -> time(gpu, copy, images, enough))
                    .limit(TRIES)
                    .max(Comparator.comparingDouble(ClockCheck::ratio))
                    .orElseThrow();
        }
    }

    /** The wall clock also counts submitting and waking, so the GPU may fall short by more than it may exceed. */
    boolean agrees() {
        return ratio() >= 0.75 && ratio() <= 1.02;
    }

    /** If the timestamps do not measure the work, has {@code gpu} report none, so that timers use the wall clock. */
    void applyTo(Gpu gpu) {
        if (!measuresWork()) {
            gpu.frames().ignoreTimestamps();
        }
    }

    Map<String, Object> json() {
        return Json.object("gpu_ms", gpuMillis, "wall_ms", wallMillis, "agrees", agrees());
    }

    /** For people. */
    public String verdict() {
        return !measuresWork()
                ? "This device gives no usable timestamps, so all times are by the wall clock, and none is for one pass."
                : String.format(
                        Locale.ROOT,
                        "GPU timestamps counted %.2f ms in %.2f ms of wall time: %s.",
                        gpuMillis,
                        wallMillis,
                        agrees() ? "they agree" : "the machine is busy, or GPU times cannot be trusted");
    }

    private boolean measuresWork() {
        return ratio() >= LEAST_CREDIBLE_RATIO;
    }

    private double ratio() {
        return gpuMillis / wallMillis;
    }

    private static ClockCheck time(Gpu gpu, ComputePipeline copy, PingPong<Image> images, int copies) {
        FrameRing ring = gpu.frames();
        Commands cmd = ring.begin();
        cmd.pass("copies", () -> CopyBandwidth.record(cmd, copy, images, copies));
        double[] stamped = {0};
        ring.onTimes(times -> stamped[0] = times.totalMillis());
        long start = System.nanoTime();
        ring.submit();
        ring.finish();
        long end = System.nanoTime();
        ring.onTimes(null);
        return new ClockCheck(stamped[0], (end - start) / 1e6);
    }
}
