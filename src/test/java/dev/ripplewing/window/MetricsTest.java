package dev.ripplewing.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MetricsTest {
    private static final Size WINDOW = new Size(800, 400);

    /** A ratio of 1 with a scale of 2 is Windows or X11; the others are macOS or Wayland. */
    @ParameterizedTest
    @CsvSource({"1, 1", "1.25, 1.25", "1.5, 1.5", "2, 2", "1, 2"})
    void pointerAndSizesAgreeAtAnyScale(double ratio, double scale) {
        var metrics = new Metrics(WINDOW, new Size((int) (800 * ratio), (int) (400 * ratio)), scale);
        assertThat(metrics.inFrame(200, 300)).isEqualTo(new Vec2(0.25, 0.75));
        assertThat(metrics.windowForPixels(new Size(1200, 600)).width() * ratio).isEqualTo(1200);
        assertThat(metrics.windowForPoints(new Size(1280, 720), new Size(3840, 2160))
                                .width()
                        * ratio)
                .isEqualTo(1280 * scale);
    }

    @Test
    void aNewWindowFitsALaptopsScreen() {
        Size size = new Metrics(WINDOW, WINDOW, 1.5).windowForPoints(new Size(1280, 720), new Size(1920, 1000));
        assertThat(size).isEqualTo(new Size(1600, 900));
    }

    @Test
    void aWindowWithoutAreaGivesFinitePositions() {
        assertThat(new Metrics(new Size(120, 0), new Size(120, 0), 1).inFrame(60, 0))
                .isEqualTo(new Vec2(0.5, 0));
    }
}
