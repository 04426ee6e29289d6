package dev.ripplewing.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.media.Heights;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Measures of height fields. A NaN in a field makes each of them NaN. */
public final class Fields {
    /** Picks cells by the position of their centre, from 0 to 1. */
    public interface Region {
        boolean holds(double u, double v);
    }

    private Fields() {}

    public static double[] doubles(Heights heights) {
        float[] metres = heights.metres();
        return IntStream.range(0, metres.length).mapToDouble(i -> metres[i]).toArray();
    }

    public static double peak(Heights heights) {
        return peak(doubles(heights));
    }

    public static double mean(Heights heights) {
        return Arrays.stream(doubles(heights)).average().orElseThrow();
    }

    /** The sum of squared heights. */
    public static double energy(Heights heights, Region region) {
        double sum = 0;
        for (int y = 0; y < heights.height(); y++) {
            for (int x = 0; x < heights.width(); x++) {
                if (region.holds((x + 0.5) / heights.width(), (y + 0.5) / heights.height())) {
                    sum += Math.pow(heights.get(x, y), 2);
                }
            }
        }
        return sum;
    }

    public static double energy(Heights heights) {
        return energy(heights, (u, v) -> true);
    }

    /** No cell may be off by more than a {@code share} of the highest expected wave, and there must be a wave. */
    public static void assertClose(Heights actual, double[] expected, double share) {
        assertThat(actual.metres()).hasSize(expected.length);
        assertThat(peak(expected)).as("the highest expected wave").isPositive();
        double[] errors = doubles(actual);
        Arrays.setAll(errors, i -> errors[i] - expected[i]);
        assertThat(peak(errors) / peak(expected)).as("the worst cell's error").isBetween(0.0, share);
    }

    private static double peak(double[] values) {
        return Arrays.stream(values).map(Math::abs).max().orElseThrow();
    }
}
