package dev.ripplewing.garden;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.Headless;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.testing.Golden;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import org.junit.jupiter.api.Test;

@GpuTest
class GardenSceneryTest {
    private static final Scene SHOWCASE =
            Rig.with(Scene.preset("showcase"), "water.grid=[128,128]", "view.quality=low");

    /** Medium takes every path that high does: samples, bloom, the refined surface and the lit bed. */
    @Test
    void theShowcaseLooksAsApproved() {
        Golden.assertMatches("showcase", Rig.picture(SHOWCASE.with("view.quality=medium"), 0.6, 320, 180), 16, 0.03);
    }

    @Test
    void theLakeLooksAsApproved() {
        Scene lake =
                Rig.with(Scene.preset("lake"), "water.grid=[128,128]", "view.quality=low", "butterflies.enabled=false");
        Golden.assertMatches("lake", Rig.picture(lake, 0.6, 320, 180), 16, 0.03);
    }

    @Test
    void aFrameDoesNotDependOnThoseDrawnBeforeIt() {
        Pixels direct = Rig.picture(SHOWCASE, 1.9, 160, 90);
        try (Headless renderer = Rig.open(SHOWCASE)) {
            Pixels early = renderer.advanceTo(0.31).picture(96, 96);
            assertThat(renderer.advanceTo(1.9).picture(160, 90).rgba()).isEqualTo(direct.rgba());
            assertThat(renderer.picture(96, 96).rgba()).isNotEqualTo(early.rgba());
        }
    }
}
