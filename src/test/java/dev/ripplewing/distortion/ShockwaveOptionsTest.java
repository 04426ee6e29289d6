package dev.ripplewing.distortion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.media.OutputFiles;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.render.Renderer;
import dev.ripplewing.scene.*;
import dev.ripplewing.scene.Picture;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Shockwave;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.sim.World;
import dev.ripplewing.testing.Golden;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import dev.ripplewing.view.Snapshot;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The optional looks of a shockwave: fringes, the crest and the anchor. */
@GpuTest
class ShockwaveOptionsTest {
    private static final int WIDTH = 203;
    private static final int HEIGHT = 131;
    private static final Scene POOL = Rig.scene("water.grid=[32,32]");

    @ParameterizedTest
    @CsvSource({"0.5, 0, 1, 0.3", "0, 0.7, 1, 0.3", "0.3, 0.4, 5, 0.2", "0.3, 0.2, 70, 0.04"})
    void fringeAndCrestFollowTheFormula(double fringe, double crest, int count, double width, @TempDir Path folder) {
        Pixels photo = stripes();
        OutputFiles.writePng(folder.resolve("photo.png"), photo);
        Random random = new Random(count);
        List<Shockwave> waves = IntStream.range(0, count)
                .mapToObj(i -> new Shockwave(
                        i == 1 ? 0.3 : random.nextDouble(1.3, 2), new Vec2(random.nextDouble(), random.nextDouble())))
                .toList();
        Scene scene = Rig.with(
                        POOL,
                        "distortion.fringe=" + fringe,
                        "distortion.crest=" + crest,
                        "distortion.width=" + width,
                        "distortion.speed=0.5",
                        "distortion.strength=0.1")
                .with(Picture.FILE, Optional.of(folder.resolve("photo.png")))
                .plus(waves);

        Pixels actual = Rig.picture(scene, 2, WIDTH, HEIGHT);
        Pixels expected = formula(photo, waves, width, fringe, crest);
        assertThat(Golden.shareDifferent(expected, actual, 2)).isZero();
        assertThat(Golden.shareDifferent(formula(photo, waves, width, 0, 0), actual, 2))
                .isGreaterThan(0.03);
    }

    @ParameterizedTest
    @ValueSource(strings = {"low", "high"})
    void anAnchoredWaveSparesTheNearerWaterAndBendsTheRestAsBefore(String quality) {
        Scene still = Rig.with(POOL, "view.quality=" + quality, "view.pitch=30", "view.distance=0.6");
        Scene shocked = still.plus(new Shockwave(0, new Vec2(0.5, 0.5)));
        Pixels calm = Rig.picture(still, 0.35, WIDTH, HEIGHT);
        Pixels plain = Rig.picture(shocked, 0.35, WIDTH, HEIGHT);
        Pixels anchored = Rig.picture(shocked.with("distortion.anchored=true"), 0.35, WIDTH, HEIGHT);

        assertThat(Golden.shareDifferent(rows(plain, 85, HEIGHT), rows(calm, 85, HEIGHT), 2))
                .isGreaterThan(0.02);
        assertThat(Golden.shareDifferent(rows(anchored, 85, HEIGHT), rows(calm, 85, HEIGHT), 0))
                .isZero();
        assertThat(Golden.shareDifferent(rows(anchored, 0, 60), rows(calm, 0, 60), 2))
                .isGreaterThan(0.02);
        assertThat(Golden.shareDifferent(rows(anchored, 0, 60), rows(plain, 0, 60), 2))
                .isZero();
    }

    @Test
    void anAnchoredWaveNeitherBendsNorCopiesTheButterfliesAboveIt() {
        // From straight above, all the water is as far away as the anchor, and every butterfly is well in front.
        Scene water =
                Rig.with(POOL, "view.pitch=90", "view.distance=0.6", "view.quality=low", "distortion.anchored=true");
        Scene flock = Rig.with(water, "butterflies.mesh=detailed", "butterflies.count=80", "butterflies.wingspan=0.06");
        Pixels calm = Rig.picture(flock, 0.3, WIDTH, HEIGHT);
        Scene shocked = flock.plus(new Shockwave(0, new Vec2(0.5, 0.5)));
        Pixels anchored = Rig.picture(shocked, 0.3, WIDTH, HEIGHT);
        Pixels plain = Rig.picture(shocked.with("distortion.anchored=false"), 0.3, WIDTH, HEIGHT);

        List<Integer> wings = orange(calm);
        assertThat(wings).hasSizeGreaterThan(200);
        assertThat(orange(plain).stream().filter(i -> !wings.contains(i)).count())
                .isGreaterThan(50);
        assertThat(orange(anchored)).containsAll(wings).hasSizeLessThan(wings.size() + 15);
    }

    @Test
    void anAnchoredWaveFollowsTheCamera() {
        // Half a turn round a view from straight above mirrors the frame in its centre.
        Scene before = Rig.with(
                POOL,
                "view.pitch=90",
                "distortion.anchored=true",
                "distortion.strength=0",
                "distortion.crest=1",
                "distortion.speed=0");
        Scene after = before.with("view.yaw=180");
        try (Gpu gpu = Rig.gpu()) {
            World world = new World(gpu.owner(), before.plus(new Shockwave(0.1, new Vec2(0.4, 0.3))));
            Renderer renderer = new Renderer(gpu.owner());
            gpu.run(cmd -> world.advance(cmd, 0.2, 60));
            world.change(before.with("view.yaw=70"));
            world.change(after);
            Pixels turned = Snapshot.of(gpu, cmd -> renderer.draw(cmd, world, new Size(WIDTH, HEIGHT)));

            int brightest = IntStream.range(0, WIDTH * HEIGHT)
                    .reduce((a, b) -> red(turned, b) > red(turned, a) ? b : a)
                    .orElseThrow();
            assertThat(brightest % WIDTH + 0.5).isCloseTo(0.6 * WIDTH, within(1.0));
            assertThat(Math.floorDiv(brightest, WIDTH) + 0.5).isCloseTo(0.7 * HEIGHT, within(1.0));
        }
    }

    @Test
    void aWaveThatBeginsOnTheSkyStaysInTheFrame() {
        Scene shocked = Rig.with(POOL, "view.pitch=5").plus(new Shockwave(0, new Vec2(0.5, 0.2)));
        Pixels anchored = Rig.picture(shocked.with("distortion.anchored=true"), 0.4, WIDTH, HEIGHT);
        assertThat(Golden.shareDifferent(anchored, Rig.picture(shocked, 0.4, WIDTH, HEIGHT), 1))
                .isZero();
    }

    /** docs/shockwaves.md in doubles, at time 2, with speed 0.5 and strength 0.1. */
    private static Pixels formula(Pixels photo, List<Shockwave> waves, double width, double fringe, double crest) {
        byte[] rgba = new byte[4 * WIDTH * HEIGHT];
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            int x = i % WIDTH;
            int y = i / WIDTH;
            double right = 0;
            double down = 0;
            double glow = 0;
            for (Shockwave wave : waves) {
                double age = 2 - wave.time();
                double dx = (wave.at().x() * WIDTH - x - 0.5) / HEIGHT;
                double dy = (wave.at().y() * HEIGHT - y - 0.5) / HEIGHT;
                double r = Math.hypot(dx, dy);
                double fade = Math.min(1, 4 * (1 - age / 2));
                double fromRing = Math.abs(0.5 * age - r);
                double amount = 0.1 * Math.sin(100 * r + age) * Math.max(0, width - fromRing) * fade;
                right += dx / r * amount * HEIGHT;
                down += dy / r * amount * HEIGHT;
                glow += crest * fade * Math.pow(Math.max(0, 1 - 4 * fromRing / width), 2);
            }
            for (int channel = 0; channel < 3; channel++) {
                double pull = 1 + (channel - 1) * fringe;
                double value = bilinear(photo, x + pull * right, y + pull * down, channel);
                rgba[4 * i + channel] = (byte) Math.round(value + (255 - value) * Math.min(1, glow));
            }
            rgba[4 * i + 3] = (byte) 255;
        }
        return new Pixels(WIDTH, HEIGHT, rgba);
    }

    private static double bilinear(Pixels photo, double x, double y, int channel) {
        double sum = 0;
        for (int row = (int) Math.floor(y); row <= Math.floor(y) + 1; row++) {
            for (int column = (int) Math.floor(x); column <= Math.floor(x) + 1; column++) {
                int texel = photo.get(
                        Math.max(0, Math.min(WIDTH - 1, column)), Math.max(0, Math.min(HEIGHT - 1, row)), channel);
                sum += (1 - Math.abs(x - column)) * (1 - Math.abs(y - row)) * texel;
            }
        }
        return sum;
    }

    private static Pixels stripes() {
        byte[] rgba = new byte[4 * WIDTH * HEIGHT];
        for (int i = 0; i < rgba.length; i++) {
            int x = i / 4 % WIDTH;
            int y = i / 4 / WIDTH;
            rgba[i] = (byte) (i % 4 == 3 ? 255 : 120 + 55 * Math.sin(0.5 * x + i % 4) + 55 * Math.sin(0.4 * y));
        }
        return new Pixels(WIDTH, HEIGHT, rgba);
    }

    private static Pixels rows(Pixels picture, int from, int until) {
        return new Pixels(WIDTH, until - from, Arrays.copyOfRange(picture.rgba(), 4 * WIDTH * from, 4 * WIDTH * until));
    }

    /** The pixels that are far redder than any water. */
    private static List<Integer> orange(Pixels picture) {
        return IntStream.range(0, WIDTH * HEIGHT)
                .filter(i -> red(picture, i) > picture.get(i % WIDTH, i / WIDTH, 2) + 50)
                .boxed()
                .toList();
    }

    private static int red(Pixels picture, int pixel) {
        return picture.get(pixel % WIDTH, pixel / WIDTH, 0);
    }
}
