package dev.ripplewing.overlay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ripplewing.scene.Kind;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Setting;
import dev.ripplewing.scene.Settings;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SliderScaleTest {
    private static final int PIXELS = 120;

    @Test
    void everySettingsSliderRisesThroughItsWholeRangeAndComesCloseToItsDefault() {
        for (Setting<?> setting : Settings.all()) {
            if (setting.kind() instanceof Kind.Real real) {
                double usual = (Double) Scene.defaults().get(setting);
                SliderScale scale = SliderScale.of(real.min, real.max, usual);
                double[] values = IntStream.rangeClosed(0, PIXELS)
                        .mapToDouble(x -> scale.value((double) x / PIXELS))
                        .toArray();
                assertThat(values)
                        .as(setting.key())
                        .isSorted()
                        .startsWith(real.min)
                        .endsWith(real.max);
                double nearest = values[(int) Math.round(scale.position(usual) * PIXELS)];
                assertThat(nearest)
                        .as(setting.key())
                        .isCloseTo(usual, within(usual == 0 ? 0.005 * (real.max - real.min) : 0.15 * Math.abs(usual)));
            }
        }
    }

    @Test
    void anglesAreLinear() {
        assertThat(SliderScale.of(-360, 360, 35).value(0.75)).isEqualTo(180);
    }

    @Test
    void aDrizzleCanBeSetOnASliderThatGoesToTenMillion() {
        SliderScale rain = SliderScale.of(0, 1e7, 0);
        assertThat(rain.position(10) - rain.position(1)).isGreaterThan(0.1);
    }

    @Test
    void dampingHasRoomJustUnderOne() {
        SliderScale damping = SliderScale.of(0, 1, 0.99);
        assertThat(damping.position(0.999) - damping.position(0.99)).isGreaterThan(0.2);
    }
}
