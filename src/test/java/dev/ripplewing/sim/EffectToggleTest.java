package dev.ripplewing.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Shockwave;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.testing.Rig;
import org.junit.jupiter.api.Test;

class EffectToggleTest {
    private static final Scene REALISTIC = Rig.scene("water.shading=realistic", "water.size=[3.6,2]");

    @Test
    void everyPresetHasButterfliesThatSuitItsShading() {
        for (String name : Scene.PRESETS) {
            Scene on = Scene.preset(name).with(Butterflies.ENABLED, true);
            assertThat(on.get(Butterflies.MESH) == Butterflies.Mesh.DETAILED)
                    .as(name)
                    .isEqualTo(on.get(Water.SHADING) == Water.Shading.REALISTIC);
        }
    }

    @Test
    void realisticWaterGetsDetailedButterfliesOfItsOwnScaleAndKeepsAllThatItChose() {
        Scene given = REALISTIC
                .with("butterflies.enabled=false")
                .with("butterflies.count=3")
                .plus(new Shockwave(1, new Vec2(0, 0)));
        Scene on = EffectToggle.BUTTERFLIES.set(given, true);
        assertThat(on.get(Butterflies.MESH)).isEqualTo(Butterflies.Mesh.DETAILED);
        assertThat(on.get(Butterflies.WINGSPAN))
                .isEqualTo(2 * Scene.preset("showcase").get(Butterflies.WINGSPAN));
        assertThat(on.get(Butterflies.COUNT)).isEqualTo(3);
        assertThat(on.events()).isEqualTo(given.events());
    }

    @Test
    void butterfliesThatWereFlyingComeBackAsTheyWere() {
        Scene flying = REALISTIC.with(Butterflies.ENABLED, true);
        Scene back = EffectToggle.BUTTERFLIES.set(EffectToggle.BUTTERFLIES.set(flying, false), true);
        assertThat(Settings.all()).allMatch(setting -> back.get(setting).equals(flying.get(setting)));
    }
}
