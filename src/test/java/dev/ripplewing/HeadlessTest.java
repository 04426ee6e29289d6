package dev.ripplewing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Change;
import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.Picture;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Shockwave;
import dev.ripplewing.scene.Stroke;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import dev.ripplewing.testing.Warnings;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@GpuTest
class HeadlessTest {
    private static final Scene POND = Rig.scene("water.grid=[32,32]", "view.quality=low");
    private static final Drop DROP = new Drop(0, new Vec2(0.4, 0.5), 0.1, 0.01, Drop.Shape.GAUSSIAN);

    /** Validation reports any Vulkan object that two threads use at once. */
    @Test
    void callsFromSeveralThreadsGiveWhatOneThreadGets() {
        try (Headless renderer = Rig.open(POND.plus(DROP))) {
            float[] heights = renderer.advanceTo(0.1).heights().metres();
            byte[] picture = renderer.picture(16, 16).rgba();
            Runnable reader = () -> {
                for (int i = 0; i < 10; i++) {
                    assertThat(renderer.advanceTo(0.1).heights().metres()).isEqualTo(heights);
                    assertThat(renderer.picture(16, 16).rgba()).isEqualTo(picture);
                }
            };
            Stream.generate(() -> CompletableFuture.runAsync(reader, work -> new Thread(work).start()))
                    .limit(4)
                    .toList()
                    .forEach(CompletableFuture::join);
        }
    }

    @Test
    void itPlaysOnAfterAFrameFails() {
        try (Headless renderer = Rig.open(POND.with("picture.file=pom.xml").plus(DROP))) {
            assertThatThrownBy(() -> renderer.advanceTo(0.1).picture(16, 16)).isInstanceOf(BadInputException.class);
            renderer.add(new Change(0.1, Scene.defaults().with(Picture.FILE, Optional.empty()), false));
            assertThat(renderer.advanceTo(0.2).picture(16, 16).rgba())
                    .isEqualTo(Rig.picture(POND.plus(DROP), 0.2, 16, 16).rgba());
        }
    }

    @Test
    void aDeviceThatIsNotThereIsReportedWithAPublicType() {
        assertThatThrownBy(() -> Headless.open(POND, "no such card", false))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("no such card");
    }

    @Test
    void eventsThatCanHaveNoEffectSaySo() {
        Scene lake = POND.with("water.outline=pond");
        Vec2 far = new Vec2(5, 5);
        assertThat(Warnings.during(() -> Rig.heights(
                        lake.plus(
                                new Drop(0, far, 0.1, 0.01, Drop.Shape.CONE),
                                new Drop(0, new Vec2(-4, 0), 0.1, 0.01, Drop.Shape.CONE),
                                new Drop(0, new Vec2(0.01, 0.01), 0.1, 0.01, Drop.Shape.CONE),
                                new Stroke(0, 1, far, new Vec2(5, -5), 0.1, 0.01),
                                new Shockwave(0, far)),
                        0.1)))
                .satisfiesExactlyInAnyOrder(
                        drop -> assertThat(drop).contains("drop", "[5.0, 5.0]", "from 0 to 1"),
                        drop -> assertThat(drop).contains("drop", "on land"),
                        stroke -> assertThat(stroke).contains("stroke", "beyond the water"),
                        wave -> assertThat(wave).contains("shockwave", "before it reaches the frame"));
        assertThat(Warnings.during(() -> Rig.heights(
                        POND.plus(
                                new Drop(0, new Vec2(1.05, 0.5), 0.1, 0.01, Drop.Shape.CONE),
                                new Stroke(0, 1, far, new Vec2(-5, -5), 0.1, 0.01),
                                new Shockwave(0, new Vec2(1.5, 0.5))),
                        0.1)))
                .isEmpty();
    }
}
