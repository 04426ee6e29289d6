package dev.ripplewing.backdrop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ripplewing.Headless;
import dev.ripplewing.media.Heights;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.*;
import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.View;
import dev.ripplewing.scene.Water;
import dev.ripplewing.testing.*;
import dev.ripplewing.testing.Golden;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Pictures;
import dev.ripplewing.testing.Pinhole;
import dev.ripplewing.testing.Rig;
import java.nio.file.Path;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@GpuTest
class PoolPassTest {
    private static final int WIDTH = 240;
    private static final int HEIGHT = 160;
    private static final int CELLS = 48;
    private static final int[] ALBEDO = {170, 128, 40};
    private static final double[] LIGHT = {1, 0.96, 0.88};
    private static final double AMBIENT = 0.15;

    private Scene flat;

    @BeforeEach
    void saveTexture(@TempDir Path folder) {
        flat = Rig.scene("water.opacity=1", "water.shininess=12", "water.specular=0.4", "water.normal_strength=20")
                .with(Water.GRID, new Size(CELLS, CELLS))
                .with(View.YAW, 25.0)
                .with(
                        Water.TEXTURE,
                        Pictures.save(folder.resolve("t.png"), Pictures.paint(4, 4, (x, y, c) -> ALBEDO[c])));
    }

    @Test
    void flatWaterPointsStraightUp() {
        assertBlinnPhong(flat, 1);
    }

    @Test
    void aWaveTiltsTheNormalByItsCentralDifferences() {
        Scene wavy = flat.plus(new Drop(0, new Vec2(0.45, 0.6), 0.2, 0.03, Drop.Shape.GAUSSIAN));
        assertThat(Golden.shareDifferent(assertBlinnPhong(wavy, 2), Rig.picture(flat, 0, WIDTH, HEIGHT), 10))
                .isGreaterThan(0.05);
    }

    @Test
    void opacityBlendsInLinearLight() {
        Pixels opaque = Rig.picture(flat, 0, 30, 20);
        Pixels clear = Rig.picture(flat.with(Water.OPACITY, 0.0), 0, 30, 20);
        Pixels blended = Rig.picture(flat.with(Water.OPACITY, 0.25), 0, 30, 20);
        assertThat(clear.get(15, 10, 2)).isNotCloseTo(opaque.get(15, 10, 2), within(10));
        for (int channel = 0; channel < 3; channel++) {
            double light = 0.25 * linear(opaque.get(15, 10, channel)) + 0.75 * linear(clear.get(15, 10, channel));
            assertThat((double) blended.get(15, 10, channel)).isCloseTo(encoded(light), within(1.5));
        }
    }

    private static Pixels assertBlinnPhong(Scene scene, double levels) {
        Pinhole camera = new Pinhole(scene, (double) WIDTH / HEIGHT);
        Vector3d sun = new Vector3d(0, 0, -1)
                .rotateX(Math.toRadians(scene.get(View.SUN_ELEVATION)))
                .rotateY(-Math.toRadians(scene.get(View.SUN_AZIMUTH)));
        try (Headless renderer = Rig.open(scene)) {
            Heights heights = renderer.advanceTo(1 / 60.0).heights();
            Pixels picture = renderer.picture(WIDTH, HEIGHT);
            for (int y = 50; y < 120; y += 3) {
                for (int x = 80; x < 160; x += 3) {
                    Vector3d point = camera.onWater((x + 0.5) / WIDTH, (y + 0.5) / HEIGHT);
                    Vector3d normal = normal(heights, point, scene.get(Water.NORMAL_STRENGTH));
                    Vector3d half = camera.eye().sub(point).normalize().add(sun).normalize();
                    double highlight =
                            scene.get(Water.SPECULAR) * Math.pow(normal.dot(half), scene.get(Water.SHININESS));
                    for (int channel = 0; channel < 3; channel++) {
                        double diffuse = AMBIENT + LIGHT[channel] * Math.max(0, normal.dot(sun));
                        double light = linear(ALBEDO[channel]) * diffuse + LIGHT[channel] * highlight;
                        assertThat((double) picture.get(x, y, channel))
                                .as("pixel %d, %d", x, y)
                                .isCloseTo(encoded(light), within(levels));
                    }
                }
            }
            return picture;
        }
    }

    private static Vector3d normal(Heights heights, Vector3d point, double strength) {
        double x = (point.x + 0.5) * CELLS - 0.5;
        double y = (point.z + 0.5) * CELLS - 0.5;
        double across = between(heights, x + 1, y) - between(heights, x - 1, y);
        double down = between(heights, x, y + 1) - between(heights, x, y - 1);
        return new Vector3d(-strength * across, 1, -strength * down).normalize();
    }

    private static double between(Heights heights, double x, double y) {
        int left = (int) x;
        int top = (int) y;
        return (1 - y % 1) * ((1 - x % 1) * heights.get(left, top) + x % 1 * heights.get(left + 1, top))
                + y % 1 * ((1 - x % 1) * heights.get(left, top + 1) + x % 1 * heights.get(left + 1, top + 1));
    }

    /** Both leave out sRGB's straight toe, which no value here reaches. */
    private static double linear(int level) {
        return Math.pow((level / 255.0 + 0.055) / 1.055, 2.4);
    }

    private static double encoded(double light) {
        return 255 * (1.055 * Math.pow(Math.min(1, light), 1 / 2.4) - 0.055);
    }
}
