package dev.ripplewing.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ripplewing.testing.Pinhole;
import dev.ripplewing.testing.Rig;
import java.nio.file.Path;
import java.util.Optional;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class CameraTest {
    @Test
    void pickingUndoesProjection() {
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 300; i++) {
            Vec2 pond = new Vec2(random.nextDouble(1, 4), random.nextDouble(1, 4));
            Scene scene = Scene.defaults()
                    .with(Water.SIZE, pond)
                    .with(View.YAW, random.nextDouble(-360, 360))
                    .with(View.PITCH, random.nextDouble(15, 90))
                    .with(View.DISTANCE, random.nextDouble(1, 3))
                    .with(View.FIELD_OF_VIEW, random.nextDouble(20, 90));
            double aspect = random.nextDouble(0.5, 2.5);
            Vec2 onPond = new Vec2(random.nextDouble(), random.nextDouble());
            Vector3d world = new Vector3d((onPond.x() - 0.5) * pond.x(), 0, (onPond.y() - 0.5) * pond.y());
            Vec2 inFrame = new Pinhole(scene, aspect).project(world);

            Camera camera = new Camera(scene, aspect);
            Vector3f clip = camera.clipFromWorld().transformProject(new Vector3f().set(world));
            assertClose(new Vec2((clip.x + 1) / 2, (clip.y + 1) / 2), inFrame);
            assertThat(clip.z).isBetween(0f, 1f);
            assertClose(camera.pick(inFrame).orElseThrow(), onPond);
        }
    }

    @Test
    void aRayAboveTheHorizonPicksNothing() {
        assertThat(new Camera(Rig.scene("view.pitch=10"), 1).pick(new Vec2(0.5, 0)))
                .isEmpty();
    }

    @Test
    void overAPictureThePondCoversTheFrame() {
        Camera camera = new Camera(Scene.defaults().with(Picture.FILE, Optional.of(Path.of("photo.png"))), 2);
        assertClose(camera.pick(new Vec2(0, 0)).orElseThrow(), new Vec2(0, 0.25));
        assertClose(camera.pick(new Vec2(1, 1)).orElseThrow(), new Vec2(1, 0.75));
    }

    /** Half a cell of the default grid. */
    private static void assertClose(Vec2 actual, Vec2 expected) {
        assertThat(actual.x()).isCloseTo(expected.x(), within(5e-4));
        assertThat(actual.y()).isCloseTo(expected.y(), within(5e-4));
    }
}
