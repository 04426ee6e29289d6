package dev.ripplewing.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShoreTest {
    @Test
    void distancesEqualThoseFoundByTryingEveryPixel() {
        Size size = new Size(37, 23);
        Vec2 pixel = new Vec2(0.03, 0.07);
        int[] dice = new SplittableRandom(5).ints(size.area(), 0, 60).toArray();
        float[] distances = DistanceTransform.of(size, pixel, i -> dice[i] == 0);
        for (int at = 0; at < dice.length; at++) {
            int x = at % size.width();
            int y = at / size.width();
            double nearest = IntStream.range(0, dice.length)
                    .filter(i -> dice[i] == 0)
                    .mapToDouble(i -> {
                        int row = i / size.width();
                        return Math.hypot((i % size.width() - x) * pixel.x(), (row - y) * pixel.y());
                    })
                    .min()
                    .orElseThrow();
            assertThat((double) distances[at]).isCloseTo(nearest, within(1e-6));
        }
    }

    @Test
    void farBeyondThePondTheEdgeRepeats() {
        Shore shore = Shore.of(new float[] {0, 1, 1, 1}, new Size(2, 2), new Vec2(1, 1));
        assertThat(shore.distance(1e12, 1e12)).isEqualTo(shore.distance(1, 1));
    }

    @Test
    void theWaterlineLiesBetweenBlackAndWhite() {
        Shore shore = Shore.of(new float[] {0, 0, 1, 1, 1, 1, 1, 1}, new Size(8, 1), new Vec2(2, 1));
        assertThat(shore.distance(0.25, 0.5)).isCloseTo(0, within(1e-6));
        assertThat(shore.distance(0.75, 0.5)).isCloseTo(1, within(1e-6));
        assertThat(shore.distance(0.125, 0.5)).isCloseTo(-0.25, within(1e-6));
    }
}
