package dev.ripplewing.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.scene.Size;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import java.util.List;
import org.junit.jupiter.api.Test;

class RatioSuiteTest {
    @Test
    void aRatioIsOfMediansAndSaysWhetherItMeetsItsTarget() {
        List<Double> baseline = List.of(2.0, 1.0, 50.0);
        Ratio slow = new Ratio("work", List.of(7.0, 90.0, 8.0), "base", baseline, 3);
        assertThat(slow.value()).isEqualTo(4);
        assertThat(slow.row()).contains("MISSED");
        assertThat(new Ratio("work", List.of(5.0), "base", baseline, 3).row()).contains("met");
    }

    @Test
    @GpuTest
    void everyFastPathIsTimedBesideItsBaseline() {
        try (Gpu gpu = Rig.gpu()) {
            var rows = RatioSuite.run(gpu, new RatioSuite.Load(256, 100, new Size(64, 36)), line -> {})
                    .json();
            assertThat(rows)
                    .extracting(row -> (Double) row.get("target"))
                    .containsExactly(0.25, 1.1, 0.25, 1.1, 3.0, 1.5, 3.0);
            assertThat(rows)
                    .allSatisfy(row ->
                            assertThat((Double) row.get("ratio")).isPositive().isFinite());
        }
    }
}
