package dev.ripplewing.media;

import static com.drew.metadata.icc.IccDirectory.*;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.drew.metadata.icc.IccDirectory;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;

/**
 * Converts pixels to sRGB from an ICC profile of tone curves and primaries, as cameras, displays and editors embed, or
 * of one grey curve. Colours outside sRGB are clipped.
 */
final class ColourProfile {
    /** The columns are sRGB's primaries, adapted to the D50 white in which profiles state theirs. */
    private static final Matrix3dc SRGB_FROM_XYZ =
            new Matrix3d(0.43607, 0.22249, 0.01392, 0.38515, 0.71687, 0.09708, 0.14307, 0.06061, 0.71410).invert();

    /** Near black, where sRGB is steepest, one step is a fifth of a level. */
    private static final int LINEAR_STEPS = 16384;

    private static final int[] SRGB_LEVELS = IntStream.rangeClosed(0, LINEAR_STEPS)
            .mapToDouble(step -> (double) step / LINEAR_STEPS)
            .map(linear -> linear <= 0.0031308 ? 12.92 * linear : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055)
            .mapToInt(encoded -> (int) Math.round(255 * encoded))
            .toArray();

    /** The many profiles that mean sRGB differ by this many levels, from rounding alone. */
    private static final int SRGB_TOLERANCE = 2;

    /** A tag's type and four reserved bytes come first. */
    private static final int TAG_DATA = 8;

    /** For each channel, the linear light of its 256 levels. */
    private final double[][] curves;

    private final Matrix3dc srgbFromLinear;

    private ColourProfile(Matrix3dc srgbFromLinear, double[]... curves) {
        this.srgbFromLinear = srgbFromLinear;
        this.curves = curves;
    }

    /** Empty for a profile that is damaged, or made of lookup tables, as those for printing are. */
    static Optional<ColourProfile> of(IccDirectory icc) {
        try {
            if (icc.containsTag(TAG_TAG_kTRC)) {
                double[] grey = curve(icc, TAG_TAG_kTRC);
                return Optional.of(new ColourProfile(new Matrix3d(), grey, grey, grey));
            }
            Matrix3d xyzFromLinear =
                    new Matrix3d(primary(icc, TAG_TAG_rXYZ), primary(icc, TAG_TAG_gXYZ), primary(icc, TAG_TAG_bXYZ));
            return Optional.of(new ColourProfile(
                    SRGB_FROM_XYZ.mul(xyzFromLinear, new Matrix3d()),
                    curve(icc, TAG_TAG_rTRC),
                    curve(icc, TAG_TAG_gTRC),
                    curve(icc, TAG_TAG_bTRC)));
        } catch (IndexOutOfBoundsException | IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    /** In place. Pixels that are sRGB already stay exactly as they are. */
    void convertToSrgb(byte[] rgba) {
        if (!isSrgb()) {
            convert(rgba);
        }
    }

    /** Tries every combination of 16 levels. */
    private boolean isSrgb() {
        byte[] samples = new byte[4 * 16 * 16 * 16];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (byte) (17 * (((i / 4) >> (4 * (i % 4))) & 15));
        }
        byte[] converted = samples.clone();
        convert(converted);
        return IntStream.range(0, samples.length)
                .allMatch(i -> Math.abs((converted[i] & 0xFF) - (samples[i] & 0xFF)) <= SRGB_TOLERANCE);
    }

    private void convert(byte[] rgba) {
        Vector3d linear = new Vector3d();
        for (int at = 0; at < rgba.length; at += 4) {
            linear.set(curves[0][rgba[at] & 0xFF], curves[1][rgba[at + 1] & 0xFF], curves[2][rgba[at + 2] & 0xFF]);
            srgbFromLinear.transform(linear);
            for (int channel = 0; channel < 3; channel++) {
                int step = (int) (LINEAR_STEPS * linear.get(channel) + 0.5);
                rgba[at + channel] = (byte) SRGB_LEVELS[Math.max(0, Math.min(step, LINEAR_STEPS))];
            }
        }
    }

    private static Vector3d primary(IccDirectory icc, int tag) {
        ByteBuffer xyz = tag(icc, tag);
        return new Vector3d(fixed(xyz, TAG_DATA), fixed(xyz, TAG_DATA + 4), fixed(xyz, TAG_DATA + 8));
    }

    private static double[] curve(IccDirectory icc, int tag) {
        ByteBuffer data = tag(icc, tag);
        String type = ISO_8859_1.decode(data.slice(0, 4)).toString();
        DoubleUnaryOperator curve =
                switch (type) {
                    case "curv" -> sampled(data);
                    case "para" -> parametric(data);
                    default -> throw new IllegalArgumentException("no curve: " + type);
                };
        return IntStream.range(0, 256)
                .mapToDouble(level -> curve.applyAsDouble(level / 255.0))
                .toArray();
    }

    /** No entry is the identity, one is an exponent, and more are evenly spaced samples. */
    private static DoubleUnaryOperator sampled(ByteBuffer data) {
        int count = data.getInt(TAG_DATA);
        int first = TAG_DATA + 4;
        if (count < 2) {
            double gamma = count == 0 ? 1 : data.getChar(first) / 256.0;
            return x -> Math.pow(x, gamma);
        }
        return x -> {
            int below = Math.min((int) (x * (count - 1)), count - 2);
            double low = data.getChar(first + 2 * below);
            double high = data.getChar(first + 2 * below + 2);
            return (low + (high - low) * (x * (count - 1) - below)) / 0xFFFF;
        };
    }

    /** The five functions of ICC.1's parametricCurveType. Their parameters are g, a, b, c, d, e and f, in that order. */
    private static DoubleUnaryOperator parametric(ByteBuffer data) {
        double[] p = new double[(data.limit() - TAG_DATA - 4) / 4];
        Arrays.setAll(p, i -> fixed(data, TAG_DATA + 4 + 4 * i));
        DoubleUnaryOperator power = x -> Math.pow(Math.max(0, p[1] * x + p[2]), p[0]);
        return switch (data.getChar(TAG_DATA)) {
            case 0 -> x -> Math.pow(x, p[0]);
            case 1 -> power;
            case 2 -> x -> power.applyAsDouble(x) + p[3];
            case 3 -> x -> x >= p[4] ? power.applyAsDouble(x) : p[3] * x;
            case 4 -> x -> x >= p[4] ? power.applyAsDouble(x) + p[5] : p[3] * x + p[6];
            default -> throw new IllegalArgumentException("an unknown parametric curve");
        };
    }

    private static ByteBuffer tag(IccDirectory icc, int tag) {
        byte[] data = icc.getByteArray(tag);
        if (data == null || data.length < TAG_DATA + 4) {
            throw new IllegalArgumentException("a tag is missing");
        }
        return ByteBuffer.wrap(data);
    }

    /** Signed, with 16 bits of fraction. */
    private static double fixed(ByteBuffer data, int at) {
        return data.getInt(at) / 65536.0;
    }
}
