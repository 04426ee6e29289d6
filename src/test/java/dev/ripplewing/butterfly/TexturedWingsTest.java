package dev.ripplewing.butterfly;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.scene.Picture;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Pictures;
import dev.ripplewing.testing.Rig;
import java.nio.file.Path;
import org.joml.Vector3d;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@GpuTest
class TexturedWingsTest {
    private static final int SIDE = 128;

    /** The front left quarter is red, the front right blue, and the back clear, with green hidden in it. */
    @ParameterizedTest
    @CsvSource({"classic, low", "detailed, high"})
    void onlyWhatIsOpaqueShowsWithNoFringe(String mesh, String quality, @TempDir Path folder) {
        Pixels wings = Pictures.paint(32, 32, (x, y, channel) -> channel == (y >= 16 ? 1 : x < 16 ? 0 : 2) ? 255 : 0);
        for (int pixel = 512; pixel < 1024; pixel++) {
            wings.rgba()[4 * pixel + 3] = 0;
        }
        Scene scene = Rig.scene(
                        "water.grid=[8,8]",
                        "view.quality=" + quality,
                        "view.field_of_view=10",
                        "butterflies.mesh=" + mesh,
                        "butterflies.count=1",
                        "butterflies.wingspan=0.3",
                        "butterflies.flap_intensity=0",
                        "butterflies.spread=0.1",
                        "butterflies.lifetime=1000")
                .with(Butterflies.TEXTURE, Pictures.save(folder.resolve("wings.png"), wings))
                .with(Picture.FILE, Pictures.save(folder.resolve("black.png"), Pictures.paint(1, 1, (x, y, c) -> 0)));
        Pixels before = Rig.picture(scene, 0, SIDE, SIDE);
        Pixels after = Rig.picture(scene, 0.1, SIDE, SIDE);

        assertThat(moments(before, 1).z).as("green").isZero();
        double halfSpan = 0.15 * SIDE;
        assertThat(moments(before, 0).z / (halfSpan * halfSpan))
                .as("red's area")
                .isBetween(0.7, 1.5);
        Vector3d flown =
                centre(after, 0).add(centre(after, 2)).sub(centre(before, 0)).sub(centre(before, 2));
        Vector3d leftToRight = centre(before, 2).sub(centre(before, 0));
        assertThat(flown.normalize().cross(leftToRight.normalize()).z)
                .as("blue is to the right of its course")
                .isGreaterThan(0.8);
    }

    private static Vector3d centre(Pixels picture, int channel) {
        Vector3d moments = moments(picture, channel);
        return new Vector3d(moments.x / moments.z, moments.y / moments.z, 0);
    }

    /** The sums of x, y and 1 over the pixels that have any of a colour. */
    private static Vector3d moments(Pixels picture, int channel) {
        Vector3d sum = new Vector3d();
        for (int i = 0; i < SIDE * SIDE; i++) {
            if (picture.get(i % SIDE, i / SIDE, channel) > 0) {
                sum.add(i % SIDE, Math.floorDiv(i, SIDE), 1);
            }
        }
        return sum;
    }
}
