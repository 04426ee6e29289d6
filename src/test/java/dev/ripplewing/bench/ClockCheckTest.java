package dev.ripplewing.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.PassTimes;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

@GpuTest
class ClockCheckTest {
    @Test
    void timestampsOfAboutZeroGiveWayToTheWallClock() {
        var slow = new ClockCheck(10, 20);
        var stuck = new ClockCheck(0.006, 20);
        assertThat(stuck.verdict()).contains("no usable timestamps");
        try (Gpu gpu = Rig.gpu()) {
            Image image = new Image(gpu.owner(), gpu.device(), Image.Spec.of(Format.RGBA8, 256, 256));
            Consumer<Commands> work = cmd -> cmd.pass("clear", () -> Transfers.clear(cmd, image));
            List<PassTimes> times = new ArrayList<>();
            gpu.frames().onTimes(times::add);
            for (ClockCheck check : List.of(slow, stuck)) {
                check.applyTo(gpu);
                gpu.run(work);
            }
            assertThat(times.get(0).passMillis()).containsOnlyKeys("clear");
            assertThat(times.get(1)).isEqualTo(PassTimes.NONE);
            assertThat(Stopwatch.millis(gpu, work)).isPositive();
        }
    }
}
