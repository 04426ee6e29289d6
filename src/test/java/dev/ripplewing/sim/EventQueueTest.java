package dev.ripplewing.sim;

import static org.assertj.core.api.Assertions.*;

import dev.ripplewing.Headless;
import dev.ripplewing.scene.*;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.testing.*;
import dev.ripplewing.testing.Fields;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@GpuTest
class EventQueueTest {
    private static final Scene POND = Rig.scene("water.grid=[48,32]");
    private static final Scene RAIN = POND.with("rain.rate=40").with("rain.radius=0.04");

    /** 0.29 * 100 and 4.1 * 30 come out just under a whole number. */
    @ParameterizedTest
    @CsvSource({"0, 60, 0", "0.1, 60, 6", "0.116, 60, 6", "0.29, 100, 29", "4.1, 30, 123", "0.99, 1, 0"})
    void anEventShowsOnceItsTickHasRun(double time, double rate, int tick) {
        try (Headless renderer = Rig.open(POND.with(Settings.TICK_RATE, rate).plus(drop(time)))) {
            assertThat(Fields.peak(renderer.advanceTo((tick + 0.999) / rate).heights()))
                    .isZero();
            assertThat(Fields.peak(renderer.advanceTo((tick + 1) / rate).heights()))
                    .isPositive();
        }
    }

    @Test
    void aLateEventHappensInTheNextTick() {
        try (Headless renderer = Rig.open(POND)) {
            assertThat(renderer.advanceTo(0.5)
                            .add(drop(0))
                            .advanceTo(1)
                            .heights()
                            .metres())
                    .isEqualTo(Rig.heights(POND.plus(drop(0.5)), 1).metres());
        }
    }

    @Test
    void theSeedAloneDecidesTheRain() {
        float[] rained = Rig.heights(RAIN, 1).metres();
        assertThat(Rig.heights(RAIN.with(Settings.SEED, 2), 1).metres()).isNotEqualTo(rained);
        try (Headless renderer = Rig.open(RAIN)) {
            for (int frame = 1; frame <= 144; frame++) {
                renderer.advanceTo(frame / 144.0);
            }
            assertThat(renderer.heights().metres()).isEqualTo(rained);
        }
    }

    @Test
    void waterThatIsSwitchedOffLiesStill() {
        assertThat(Fields.peak(Rig.heights(RAIN.with(Water.ENABLED, false).plus(drop(0)), 1)))
                .isZero();
    }

    @Test
    void timeCannotGoBack() {
        try (Headless renderer = Rig.open(POND)) {
            renderer.advanceTo(0.2);
            assertThatThrownBy(() -> renderer.advanceTo(0.1))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("0.2 seconds or later");
        }
    }

    private static Drop drop(double time) {
        return new Drop(time, new Vec2(0.5, 0.5), 0.1, 1, Drop.Shape.CONE);
    }
}
