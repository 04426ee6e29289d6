package dev.ripplewing.backdrop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.*;
import dev.ripplewing.scene.Camera;
import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.Picture;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.testing.*;
import dev.ripplewing.testing.Golden;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Pictures;
import dev.ripplewing.testing.Rig;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@GpuTest
class PicturePassTest {
    /** Every level in every channel, beside very different neighbours, at a size that is no power of two. */
    private static final Pixels LEVELS =
            Pictures.paint(259, 37, (x, y, channel) -> (101 * x + 77 * y + 85 * channel) % 256);

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"low, classic", "high, classic", "high, realistic"})
    void allLevelsPassThroughUnchanged(String quality, String shading) {
        Scene scene = over(LEVELS).with("view.quality=" + quality).with("water.shading=" + shading);
        assertThat(Rig.picture(scene, 0.1, 259, 37).rgba()).isEqualTo(LEVELS.rgba());
    }

    @Test
    void aNarrowerFrameShowsTheMiddle() {
        Pixels middle = Pictures.paint(59, 37, (x, y, channel) -> LEVELS.get(x + 100, y, channel));
        assertThat(Rig.picture(over(LEVELS), 0, 59, 37).rgba()).isEqualTo(middle.rgba());
    }

    @Test
    void aDropChangesThePictureOnlyNearItself() {
        Scene scene = over(LEVELS).plus(new Drop(0, new Vec2(0.25, 0.5), 0.04, 0.01, Drop.Shape.CONE));
        Pixels rippled = Rig.picture(scene, 1 / 60.0, 259, 37);
        Pixels right = Pictures.paint(259, 37, (x, y, channel) -> (x > 100 ? rippled : LEVELS).get(x, y, channel));
        assertThat(right.rgba()).isEqualTo(LEVELS.rgba());
        assertThat(Golden.shareDifferent(rippled, LEVELS, 8)).isGreaterThan(0.01);
    }

    /** On the showcase, whose pond is neither square nor filled with water to its corners. */
    @ParameterizedTest
    @CsvSource({"90, 240, physical", "160, 160, classic", "400, 100, physical", "400, 100, classic"})
    void aRingIsRoundWhereThePointerIsInAnyFrame(int width, int height, String solver) {
        Pixels grey = Pictures.paint(30, 50, (x, y, channel) -> 128);
        Scene scene = Rig.with(
                Scene.preset("showcase").with(Picture.FILE, Pictures.save(folder.resolve("p.png"), grey)),
                "autoplay=false",
                "rain.rate=0",
                "butterflies.enabled=false",
                "view.quality=low",
                "water.grid=[128,128]",
                "water.solver=" + solver);
        Vec2 corner = new Vec2(1 - 35.0 / width, 35.0 / height);
        Vec2 at = new Camera(scene, (double) width / height).pick(corner).orElseThrow();
        double seconds = solver.equals("classic") ? 0.16 : 0.05;
        double radius = solver.equals("classic") ? 0.02 : 0.04;
        Pixels picture =
                Rig.picture(scene.plus(new Drop(0, at, radius, 0.01, Drop.Shape.CRATER)), seconds, width, height);

        double weight = 0;
        double across = 0;
        double down = 0;
        for (int i = 0; i < width * height; i++) {
            int change = Math.abs(picture.get(i % width, i / width, 0) - 128);
            weight += change;
            across += change * Math.pow(i % width + 0.5 - corner.x() * width, 2);
            down += change * Math.pow(Math.floorDiv(i, width) + 0.5 - corner.y() * height, 2);
        }
        assertThat(Math.sqrt((across + down) / weight)).as("the ring's radius").isBetween(3.0, 30.0);
        // The lamp is on the diagonal, and favours neither. The pond's shape, were it not undone, would give 1.29.
        assertThat(Math.sqrt(down / across)).as("its height over its width").isBetween(0.93, 1.07);
    }

    /** Straight above a mound the water is level, so neither the lamp nor refraction has a part in this. */
    @Test
    void aCrestGathersLightAndATroughSpreadsIt() {
        Scene grey = over(Pictures.paint(8, 8, (x, y, channel) -> 128));
        for (int sign : new int[] {1, -1}) {
            Drop mound = new Drop(0, new Vec2(0.5, 0.5), 0.1, sign * 0.02, Drop.Shape.GAUSSIAN);
            int middle = Rig.picture(grey.plus(mound), 1 / 60.0, 33, 33).get(16, 16, 1);
            assertThat(sign * (middle - 128)).isGreaterThan(8);
        }
    }

    private Scene over(Pixels picture) {
        return Rig.scene("water.grid=[64,64]").with(Picture.FILE, Pictures.save(folder.resolve("p.png"), picture));
    }
}
