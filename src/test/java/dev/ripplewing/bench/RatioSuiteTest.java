package dev.ripplewing.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.scene.Size;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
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
    void everyFastPathIsTimedBesideItsBaselineAndHasTheTargetThatTheManualGives() throws IOException {
        String manual = Files.readString(Path.of("docs/benchmark.md"));
        try (Gpu gpu = Rig.gpu()) {
            var rows = RatioSuite.run(gpu, new RatioSuite.Load(256, 100, new Size(64, 36)), line -> {})
                    .json();
            assertThat(rows).extracting(row -> row.get("name")).doesNotHaveDuplicates();
            assertThat(rows.toString()).contains("256x256", "raindrops", "100 butterflies", "shockwaves");
            assertThat(rows).allSatisfy(row -> {
                double[] rounds = ((List<?>) row.get("rounds_ms"))
                        .stream().mapToDouble(it -> (Double) it).sorted().toArray();
                assertThat((Double) row.get("ratio"))
                        .isPositive()
                        .isEqualTo(rounds[rounds.length / 2] / (Double) row.get("baseline_ms"));
                String target = BigDecimal.valueOf((Double) row.get("target"))
                        .stripTrailingZeros()
                        .toPlainString();
                assertThat(manual).contains("| Under " + target + " |");
            });
        }
    }
}
