package dev.ripplewing.distortion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TileMasksTest {
    /** Some centres lie outside the frame, and some rings have no hole or have left it. */
    @ParameterizedTest
    @CsvSource({"1920, 1080, 4, 0.3", "203, 131, 70, 0.04", "1920, 1080, 256, 0.01", "1, 1, 33, 0.3", "40, 3000, 9, 10"
    })
    void aTileListsExactlyTheRingsThatCrossIt(int width, int height, int count, double halfWidth) {
        Size frame = new Size(width, height);
        SplittableRandom random = new SplittableRandom(count);
        List<Wave> waves = Stream.generate(() -> wave(
                        random.nextDouble(-0.5, 1.5) * frame.aspect(),
                        random.nextDouble(-0.5, 1.5),
                        random.nextDouble(2)))
                .limit(count)
                .toList();
        TileMasks masks = new TileMasks(waves, halfWidth, frame);
        IntBuffer words = words(masks);

        double side = (double) masks.tilePixels() / height;
        int crossings = 0;
        List<String> wrong = new ArrayList<>();
        for (int tile = 0; tile < masks.tiles(); tile++) {
            for (int i = 0; i < count; i++) {
                Wave wave = waves.get(i);
                double dx = Math.abs(
                        (tile % masks.across() + 0.5) * side - wave.at().x());
                double dy = Math.abs((Math.floorDiv(tile, masks.across()) + 0.5) * side
                        - wave.at().y());
                double nearest = Math.hypot(Math.max(0, dx - side / 2), Math.max(0, dy - side / 2));
                double farthest = Math.hypot(dx + side / 2, dy + side / 2);
                boolean crosses = nearest < wave.radius() + halfWidth && farthest > wave.radius() - halfWidth;
                crossings += crosses ? 1 : 0;
                if (crosses != ((words.get(tile * masks.wordsPerTile() + i / 32) >> i % 32 & 1) == 1)) {
                    wrong.add("wave " + i + " in tile " + tile);
                }
            }
        }
        assertThat(wrong).isEmpty();
        assertThat(masks.ringsPerTile()).isPositive().isEqualTo((double) crossings / masks.tiles());
    }

    /** A ring of radius 0.4 and half width 0.05 has an area of 0.08 pi square frame heights. */
    @Test
    void manyRingsVisitLittleMoreThanTheirArea() {
        Size frame = new Size(1920, 1080);
        double covered = 256 * 0.08 * Math.PI / frame.aspect();
        assertThat(new TileMasks(Collections.nCopies(256, wave(0.9, 0.5, 0.4)), 0.05, frame).ringsPerTile())
                .isBetween(covered, 1.5 * covered);
    }

    @Test
    void anAnchorFarOutsideTheFrameCrossesNothing() {
        List<Wave> far = List.of(wave(1e12, 0.5, 1), wave(-1e12, 0.5, 1), wave(0.5, 1e12, 1), wave(0.5, -1e12, 1));
        assertThat(new TileMasks(far, 0.3, new Size(640, 360)).ringsPerTile()).isZero();
    }

    private static Wave wave(double x, double y, double radius) {
        return new Wave(new Vec2(x, y), (float) radius, 0, 1, 0, -2, -1);
    }

    private static IntBuffer words(TileMasks masks) {
        ByteBuffer bytes = ByteBuffer.allocate(masks.bytes());
        masks.writeTo(bytes);
        return bytes.asIntBuffer();
    }
}
