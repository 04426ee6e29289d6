package dev.ripplewing.bench.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Results that release 0.1.0 wrote open whole. Never write them again with a later one. */
class StoredRunTest {
    private final Run run = RunReader.read(Path.of("src/test/resources/release-0.1.0/bench.json"));
    private final Run.Entry showcase = run.entry("showcase").orElseThrow();

    @Test
    void theTimesAreKept() {
        assertThat(showcase.time()).isEqualTo(new Run.Measure(29.211761, List.of(28.52973875, 29.89378325)));
        assertThat(showcase.frameMillis()).hasSize(16).startsWith(22.778406).endsWith(29.917779);
        assertThat(showcase.parts()).containsOnlyKeys("CPU", "GPU");
        assertThat(showcase.figures())
                .hasSize(15)
                .containsEntry("Slowest frame, ms", 34.459736)
                .containsEntry("0.1% low, fps", 1000 / 34.459736);
    }

    @Test
    void everyPassThatRanIsKept() {
        assertThat(showcase.passes())
                .containsOnlyKeys(
                        "splat propagate water butterflies flight surface shadows caustics reflection garden develop"
                                .split(" ", -1));
        assertThat(showcase.passes()).containsEntry("garden", Run.Measure.meanOf(List.of(7.758903, 8.5439635)));
    }

    @Test
    void theMachineAndTheSettingsAreKept() {
        assertThat(run.machine()).containsEntry("Device", "llvmpipe (LLVM 15.0.6, 256 bits)");
        assertThat(run.caveats()).isEmpty();
        assertThat(showcase.settings()).hasSize(86).containsEntry("water.grid", "[64,64]");
    }
}
