package dev.ripplewing.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.testing.Rig;
import java.util.List;
import org.junit.jupiter.api.Test;

class UnusedSettingsTest {
    private static final Scene REALISTIC =
            Rig.scene("water.shading=realistic", "water.texture=pom.xml", "water.opacity=0.5");

    @Test
    void keysThatShareAReasonShareANotice() {
        assertThat(notices(REALISTIC))
                .containsExactly(
                        "water.texture, water.opacity have no effect unless the pond is drawn with water.shading = \"classic\"");
    }

    @Test
    void aKeyThatALaterChangeBringsIntoUseGetsNone() {
        assertThat(notices(REALISTIC.plus(new Change(3, Rig.scene("water.shading=classic"), false))))
                .isEmpty();
    }

    @Test
    void theOtherSolversKeysHaveAReasonButNoNotice() {
        Scene scene = Rig.scene("water.solver=physical", "water.damping=0.5");
        assertThat(UnusedSettings.reason(scene, Water.DAMPING)).contains("except with the classic solver");
        assertThat(notices(scene)).isEmpty();
    }

    @Test
    void depthOfFieldSaysWhereItHasNoEffect() {
        Scene garden = Rig.scene("water.shading=realistic", "view.aperture=0.004");
        assertThat(UnusedSettings.reason(garden, View.APERTURE)).isEmpty();
        assertThat(UnusedSettings.reason(garden.with("view.quality=low"), View.APERTURE))
                .contains("at low quality");
        assertThat(UnusedSettings.reason(garden.with("view.aperture=0"), View.FOCUS))
                .contains("while view.aperture is 0");
        assertThat(notices(garden.with("water.shading=classic")))
                .singleElement()
                .asString()
                .startsWith("view.aperture has no effect");
    }

    @Test
    void thePresetsGiveNothingThatIsUnused() {
        Scene.PRESETS.forEach(
                name -> assertThat(notices(Scene.preset(name))).as(name).isEmpty());
    }

    private static List<String> notices(Scene scene) {
        return UnusedSettings.notices(
                scene, Settings.all().stream().filter(scene::has).toList());
    }
}
