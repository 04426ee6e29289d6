package dev.ripplewing.testing;

import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Transfers;
import java.nio.ShortBuffer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Moves numbers in and out of RGBA16F images. */
public final class HalfFloats {
    public interface Texels {
        double[] at(double u, double v);
    }

    private HalfFloats() {}

    public static Image square(Owner owner, Commands cmd, int side, Texels texels) {
        var spec = Image.Spec.of(Format.RGBA16F, side, side).mipmapped();
        return fill(cmd, new Image(owner, cmd.device(), spec), texels);
    }

    public static Image fill(Commands cmd, Image image, Texels texels) {
        Transfers.upload(cmd, image, bytes -> {
            for (int y = 0; y < image.height(); y++) {
                for (int x = 0; x < image.width(); x++) {
                    for (double value : texels.at((x + 0.5) / image.width(), (y + 0.5) / image.height())) {
                        bytes.putShort(encode(value));
                    }
                }
            }
        });
        return image;
    }

    /** The image that {@code work} returns: four numbers a texel, row by row. */
    public static double[] read(Gpu gpu, Function<Commands, Image> work) {
        return gpu.fetch((owner, cmd) -> {
            Buffer copy = Transfers.download(owner, cmd, work.apply(cmd));
            return () -> {
                ShortBuffer halves = copy.read().asShortBuffer();
                return IntStream.range(0, halves.limit())
                        .mapToDouble(i -> decode(halves.get(i)))
                        .toArray();
            };
        });
    }

    /** Scaled by 2^-112, a float's exponent and top fraction bits are those of the half, subnormals included. */
    private static short encode(double value) {
        int bits = Float.floatToRawIntBits((float) Math.scalb(Math.abs(value), -112));
        return (short) ((value < 0 ? 0x8000 : 0) | ((bits + 0x1000) >> 13));
    }

    private static double decode(short half) {
        return Math.scalb((double) Float.intBitsToFloat((half & 0x7FFF) << 13), 112) * (half < 0 ? -1 : 1);
    }
}
