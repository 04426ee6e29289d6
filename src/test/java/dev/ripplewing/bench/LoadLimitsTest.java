package dev.ripplewing.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.scene.*;
import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.View;
import dev.ripplewing.scene.Water;
import dev.ripplewing.testing.Devices;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoadLimitsTest {
    private static final Size SIZE = new Size(1280, 720);

    @ParameterizedTest
    @CsvSource({"1, 1280", "200, 1280", "300, 640", "3000, 320", "15000, 160"})
    void aSlowDeviceIsNeverGivenASlowFrame(double wholeMillis, int width) {
        ToDoubleFunction<Workload> model = load -> {
            Water.check(load.scene());
            double millis = wholeMillis * (double) load.size().area() / (double) SIZE.area();
            assertThat(millis).isLessThan(250);
            return millis;
        };
        for (Workload whole : Workloads.standard(SIZE, scene -> scene)) {
            Workload fitted = LoadLimits.heaviest(whole, load -> load, model);
            assertThat(fitted.size().width()).isEqualTo(width);
            assertThat(model.applyAsDouble(fitted)).isPositive();
            assertThat(fitted.equals(whole)).isEqualTo(wholeMillis == 1);
            assertThat(fitted.scene().get(View.QUALITY) == View.Quality.LOW).isEqualTo(wholeMillis > 1);
            assertThat(fitted.scene().get(Butterflies.ENABLED))
                    .isEqualTo(whole.scene().get(Butterflies.ENABLED));
        }
    }

    @Test
    void whatTheUserChoseIsNotLightenedNorTriedTwice() {
        Workload whole = Workloads.standard(SIZE, scene -> scene).get(0);
        Workload fitted =
                LoadLimits.heaviest(whole, load -> new Workload(load.name(), load.scene(), SIZE), load -> 1000);
        assertThat(fitted.size()).isEqualTo(SIZE);
        assertThat(fitted.scene().get(Water.GRID)).isEqualTo(new Size(128, 128));
        assertThat(LoadLimits.heaviest(whole, load -> whole, load -> {
                    throw new AssertionError("there is nothing to choose from");
                }))
                .isEqualTo(whole);
    }

    @Test
    void noStepOfASweepMoreThanQuadruplesTheLoad() {
        for (List<Workload> sweep : Workloads.scaling(SIZE, scene -> scene)) {
            for (int i = 1; i < sweep.size(); i++) {
                assertThat(sweep.get(i).point().value())
                        .isEqualTo(4 * sweep.get(i - 1).point().value());
            }
        }
    }

    @Test
    void theLargestGridIsTooMuchForFourGibibytes() {
        assertThat(Workloads.scaling(SIZE, scene -> scene).get(0))
                .extracting(load -> LoadLimits.hasRoom(Devices.INTEL, load))
                .containsExactly(true, true, true, true, true, false);
    }

    @ParameterizedTest
    @CsvSource({"19.5, true", "10, false", "40, false", "0, false"})
    void aWrongTimestampPeriodIsNoticed(double gpuMillis, boolean agrees) {
        assertThat(new ClockCheck(gpuMillis, 20).agrees()).isEqualTo(agrees);
    }
}
