package dev.ripplewing.bench.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ripplewing.bench.report.Run.Measure;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChangeTest {
    /** Each mean has a relative variance of 0.01 / 3, and there are four degrees of freedom. */
    @Test
    void theIntervalIsWelchs() {
        Change change =
                Change.between(Measure.meanOf(List.of(9.0, 10.0, 11.0)), Measure.meanOf(List.of(18.0, 20.0, 22.0)));
        double factor = Math.exp(2.7764 * Math.sqrt(0.02 / 3));
        assertThat(change.percent()).isEqualTo(100);
        assertThat(change.low()).isCloseTo(200 / factor - 100, within(0.02));
        assertThat(change.high()).isCloseTo(200 * factor - 100, within(0.02));
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 10, 40})
    void itHoldsTheTrueChangeNineteenTimesInTwenty(int batches) {
        Random random = new Random(1);
        long held = IntStream.range(0, 4000)
                .mapToObj(i -> Change.between(noisy(10, batches, random), noisy(12, batches, random)))
                .filter(change -> change.low() <= 20 && 20 <= change.high())
                .count();
        assertThat((double) held / 4000).isBetween(0.94, 0.985);
    }

    @Test
    void aLongRunKeepsItsSpikeInTheChart() {
        List<Double> millis = new ArrayList<>(Collections.nCopies(100_000, 1.0));
        millis.set(54_321, 90.0);
        assertThat(Charts.thinned(millis)).hasSizeLessThan(1000).anyMatch(dot -> dot.y() == 90);
    }

    private static Measure noisy(double mean, int batches, Random random) {
        return Measure.meanOf(Stream.generate(() -> mean * (1 + 0.03 * random.nextGaussian()))
                .limit(batches)
                .toList());
    }
}
