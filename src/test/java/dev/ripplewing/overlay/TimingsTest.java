package dev.ripplewing.overlay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.gpu.PassTimes;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TimingsTest {
    @Test
    void aPassThatRunsInEveryOtherFrameCountsHalf() {
        Timings timings = new Timings();
        for (int frame = 0; frame < 50; frame++) {
            assertThat(timings.frameMillis())
                    .as("nothing shows within the first period")
                    .isZero();
            timings.addGpu(
                    frame % 2 == 0
                            ? new PassTimes(3, Map.of("water", 1.0, "splat", 2.0))
                            : new PassTimes(1, Map.of("water", 1.0)));
            timings.addFrame(10);
        }
        assertThat(timings.frameMillis()).isEqualTo(10);
        assertThat(timings.gpu()).isEqualTo(new PassTimes(2, Map.of("water", 1.0, "splat", 1.0)));
    }

    @Test
    void aDeviceWithoutTimestampsStillHasFrameTimes() {
        Timings timings = new Timings();
        timings.addGpu(PassTimes.NONE);
        timings.addFrame(800);
        assertThat(timings.frameMillis()).isEqualTo(800);
        assertThat(timings.gpu()).isEqualTo(PassTimes.NONE);
    }
}
