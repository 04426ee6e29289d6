package dev.ripplewing.water;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.*;
import dev.ripplewing.testing.*;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@GpuTest
class PictureWaterTest {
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

    private Scene over(Pixels picture) {
        return Rig.scene("water.grid=[64,64]").with(Picture.FILE, Pictures.save(folder.resolve("p.png"), picture));
    }
}
