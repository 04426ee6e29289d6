package dev.ripplewing.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.scene.Water;
import dev.ripplewing.testing.Rig;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneOptionsTest {
    @Test
    void aLevelWithNoSceneDoesNotInheritTheShowcasesSize() {
        SceneOptions options = new SceneOptions();
        options.assignments = List.of("level.built_in=harbour");
        assertThat(options.scene().has(Water.SIZE)).isFalse();
        options.setName("showcase");
        assertThat(options.scene().has(Water.SIZE)).isTrue();
    }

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
