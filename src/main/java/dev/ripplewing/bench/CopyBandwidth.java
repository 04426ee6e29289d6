package dev.ripplewing.bench;

import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.PingPong;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.gpu.Use;
import java.nio.IntBuffer;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The ceiling for work that memory limits: a compute shader copying an RGBA32F image too large for any cache. */
final class CopyBandwidth {
    private static final int ROUNDS = 7;
    private static final int COPIES = 4;

    private CopyBandwidth() {}

    /** Bytes read plus bytes written, in gigabytes a second. */
    static double measure(Gpu gpu) {
        Device device = gpu.device();
        int side = device.facts().software() || device.facts().limits().memoryBytes() < (3L << 30) ? 2048 : 4096;
        var spec = Image.Spec.of(Format.RGBA32F, side, side);
        try (Owner owner = new Owner()) {
            PingPong<Image> images = new PingPong<>(new Image(owner, device, spec), new Image(owner, device, spec));
            ComputePipeline copy = new ComputePipeline(owner, device, "ripple/copy.comp");
            gpu.run(cmd -> Transfers.upload(cmd, images.current(), bytes -> {
                SplittableRandom random = new SplittableRandom(1);
                for (IntBuffer words = bytes.asIntBuffer(); words.hasRemaining(); ) {
                    words.put(Float.floatToRawIntBits(random.nextFloat()));
                }
            }));
            Samples rounds = new Samples(IntStream.range(0, ROUNDS)
                    .mapToDouble(round -> Stopwatch.millis(gpu, cmd -> record(cmd, copy, images, COPIES))));
            return 2.0 * COPIES * side * side * Format.RGBA32F.texelBytes / rounds.median() / 1e6;
        }
    }

    static void record(Commands cmd, ComputePipeline copy, PingPong<Image> images, int copies) {
        for (int i = 0; i < copies; i++) {
            Image from = images.current();
            cmd.barrier(from.as(Use.COMPUTE_READ), images.next().as(Use.COMPUTE_WRITE));
            copy.bind(cmd, from, images.next()).dispatch(cmd, from.width(), from.height());
            images.swap();
        }
    }
}
