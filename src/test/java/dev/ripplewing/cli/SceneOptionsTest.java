package dev.ripplewing.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.testing.Rig;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneOptionsTest {
    @ParameterizedTest
    @CsvSource({"seed=2, false", "butterflies.count=5, true", "butterflies.count=5 butterflies.enabled=false, false"})
    void aButterflySettingTurnsOnThoseThatAPresetHasReady(String assignments, boolean on) {
        SceneOptions options = new SceneOptions();
        options.name = "rain";
        options.assignments = List.of(assignments.split(" "));
        assertThat(options.scene().get(Butterflies.ENABLED)).isEqualTo(on);
        assertThat(options.override(Rig.scene("butterflies.enabled=false")).get(Butterflies.ENABLED))
                .isFalse();
    }
}
