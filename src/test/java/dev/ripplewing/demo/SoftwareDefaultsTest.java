package dev.ripplewing.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.within;

import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.View;
import dev.ripplewing.scene.Water;
import dev.ripplewing.testing.Rig;
import org.junit.jupiter.api.Test;

class SoftwareDefaultsTest {
    @Test
    void aHeavySceneKeepsItsShapeAndItsWavesTheirSpeedAndLifetime() {
        Scene heavy = Rig.scene(
                "water.grid=[2048,1024]", "water.steps_per_tick=16", "water.damping=0.999", "butterflies.count=100000");
        Scene light = SoftwareDefaults.lighten(heavy, Scene.defaults());
        assertThat(light.get(Water.GRID)).isEqualTo(new Size(256, 128));
        assertThat(light.get(Water.SIZE)).isEqualTo(heavy.get(Water.SIZE));
        assertThat(light.get(Water.STEPS_PER_TICK) / 256.0).isEqualTo(16 / 2048.0);
        assertThat(Math.pow(light.get(Water.DAMPING), 2)).isCloseTo(Math.pow(0.999, 16), within(1e-12));
        assertThat(light.get(View.QUALITY)).isEqualTo(View.Quality.LOW);
        assertThat(light.get(Butterflies.COUNT)).isBetween(1000, 3000);
        assertThat(SoftwareDefaults.describe(heavy, light, true))
                .contains("water.grid=[256,128]", "640x360")
                .hasLineCount(1);
    }

    @Test
    void aSeaGetsACoarserGridThanCalmWater() {
        Scene windy = Scene.preset("harbour");
        assertThat(SoftwareDefaults.lighten(windy, Scene.defaults()).get(Water.GRID))
                .isEqualTo(new Size(128, 128));
        assertThat(SoftwareDefaults.lighten(windy.with("wind.speed=0"), Scene.defaults())
                        .get(Water.GRID))
                .isEqualTo(new Size(256, 256));
    }

    @Test
    void whatTheUserChoseStays() {
        Scene chosen = Rig.scene("water.grid=[2048,1024]", "view.quality=high", "butterflies.count=5000");
        assertThat(SoftwareDefaults.lighten(chosen, chosen)).isEqualTo(chosen);
    }

    @Test
    void aSceneWithoutButterfliesGetsNone() {
        assertThat(SoftwareDefaults.lighten(Scene.defaults(), Scene.defaults()).get(Butterflies.ENABLED))
                .isFalse();
    }

    @Test
    void aPhysicalGridStaysOneThatTheSolverTakes() {
        Scene narrow = Rig.scene("water.solver=physical", "water.grid=[4096,128]");
        assertThatNoException().isThrownBy(() -> Water.check(SoftwareDefaults.lighten(narrow, Scene.defaults())));
    }

    @Test
    void onlyThePhysicalSolverTicksLessOften() {
        Scene physical = Rig.scene("water.solver=physical");
        assertThat(SoftwareDefaults.lighten(physical, physical).get(Settings.TICK_RATE))
                .isEqualTo(30);
        assertThat(SoftwareDefaults.lighten(physical, Rig.scene("tick_rate=60")).get(Settings.TICK_RATE))
                .isEqualTo(60);
        assertThat(SoftwareDefaults.lighten(Scene.defaults(), Scene.defaults()).get(Settings.TICK_RATE))
                .isEqualTo(60);
    }

    @Test
    void thePictureShrinksToAnAreaAndNeverGrows() {
        assertThat(SoftwareDefaults.pictureSize(new Size(1920, 1080), 640 * 360))
                .isEqualTo(new Size(640, 360));
        assertThat(SoftwareDefaults.pictureSize(new Size(300, 1), 640 * 360)).isEqualTo(new Size(300, 1));
    }
}
