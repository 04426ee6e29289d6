package dev.ripplewing.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ripplewing.media.HeightMaps;
import dev.ripplewing.media.Heights;
import dev.ripplewing.media.ImageFiles;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.testing.Exr;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@GpuTest
class MapsTest {
    private static final String POND = """
            water = { grid = [37, 21], size = [2, 0.5] }
            [[drop]]
            at = [0.3, 0.6]
            radius = 0.2
            height = 0.05
            """;

    @TempDir
    Path folder;

    /** A Gaussian hill, on cells that are not square. Green up means that the hill's upper side is the greener. */
    @ParameterizedTest
    @CsvSource({"UP, 1, 128", "DOWN, -1, 128", "UP, 1, 64"})
    void normalsAreThoseOfTheory(HeightMaps.Green green, int sign, int side) {
        float[] metres = new float[128 * 128];
        for (int i = 0; i < metres.length; i++) {
            metres[i] = (float) hill(place(i, 128));
        }
        Heights heights = HeightMaps.resized(new Heights(128, 128, metres), new Size(side, side));
        Pixels map = HeightMaps.normals(heights, new Vec2(2, 1), 3, green);
        for (int i = 0; i < side * side; i++) {
            Vec2 at = place(i, side);
            double fall = 3 * 2 / 0.09 * hill(at);
            Vector3d normal = new Vector3d(fall * at.x(), sign * fall * at.y(), 1).normalize();
            for (int channel = 0; channel < 3; channel++) {
                assertThat(map.get(i % side, i / side, channel) / 127.5 - 1)
                        .isCloseTo(normal.get(channel), within(side == 128 ? 0.008 : 0.025));
            }
        }
    }

    @Test
    void anExrHoldsEveryBitAndAnAtlasEveryFrameInOrder() throws IOException {
        Path file = Files.writeString(folder.resolve("pond.toml"), POND);
        String render = "render --validate --scene @pond.toml --frames 1..5 --normal-green down";
        Cli.succeed(render + " --height-out @h%d.exr --normal-out @n%d.png", folder);
        Cli.succeed(render + " --atlas 3 --height-out @h.exr --normal-out @n.png", folder);

        Heights last = Rig.heights(Scene.read(file), 5 / 30.0);
        assertThat(Exr.read(folder.resolve("h5.exr")).metres()).isEqualTo(last.metres());
        assertThat(png("n5").rgba())
                .isEqualTo(HeightMaps.normals(last, new Vec2(2, 0.5), 1, HeightMaps.Green.DOWN)
                        .rgba());

        Heights heightAtlas = Exr.read(folder.resolve("h.exr"));
        Pixels normalAtlas = png("n");
        assertThat(new Size(heightAtlas.width(), heightAtlas.height())).isEqualTo(new Size(3 * 37, 2 * 21));
        for (int cell = 0; cell < 6; cell++) {
            Heights heights = Exr.read(folder.resolve("h" + Math.min(cell + 1, 5) + ".exr"));
            Pixels normals = png("n" + Math.min(cell + 1, 5));
            for (int i = 0; i < 37 * 21; i++) {
                int x = cell % 3 * 37 + i % 37;
                int y = cell / 3 * 21 + i / 37;
                assertThat(heightAtlas.get(x, y)).isEqualTo(heights.metres()[i]);
                assertThat(normalAtlas.get(x, y, 1)).isEqualTo(normals.get(i % 37, i / 37, 1));
            }
        }
    }

    /** Metres right of and above the middle of a pond of 2 m by 1 m. */
    private static Vec2 place(int cell, int side) {
        return new Vec2(2 * (cell % side + 0.5) / side - 1, 0.5 - (Math.floorDiv(cell, side) + 0.5) / side);
    }

    private static double hill(Vec2 at) {
        return 0.05 * Math.exp(-(at.x() * at.x() + at.y() * at.y()) / 0.09);
    }

    private Pixels png(String name) {
        return ImageFiles.read(folder.resolve(name + ".png"), 1000);
    }
}
