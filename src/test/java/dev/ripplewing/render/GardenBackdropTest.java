package dev.ripplewing.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.Headless;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import org.junit.jupiter.api.Test;

@GpuTest
class GardenBackdropTest {
    private static final Scene SHOWCASE = Rig.with(Scene.preset("showcase"), "water.grid=[64,64]", "view.quality=low");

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
