package dev.ripplewing.distortion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.*;
import dev.ripplewing.scene.Distortion;
import dev.ripplewing.scene.Event;
import dev.ripplewing.scene.Picture;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Shockwave;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.testing.*;
import dev.ripplewing.testing.Golden;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Pictures;
import dev.ripplewing.testing.Rig;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@GpuTest
class ShockwaveTest {
    private static final int WIDTH = 200;
    private static final int HEIGHT = 90;

    /** Steep enough that a fifth of a pixel shows. */
    private static final Pixels PICTURE = Pictures.paint(
            WIDTH,
            HEIGHT,
            (x, y, channel) -> 128 + 100 * Math.sin(0.15 * (channel == 0 ? x : channel == 1 ? y : x - y)));

    private Scene still;

    @BeforeEach
    void savePicture(@TempDir Path folder) {
        still = Rig.scene("water.grid=[8,8]").with(Picture.FILE, Pictures.save(folder.resolve("p.png"), PICTURE));
    }

    @Test
    void oneWaveOnAPixelCentreFollowsTheFormulaAndLeavesThatPixelAlone() {
        Scene scene = still.plus(new Shockwave(0.05, new Vec2(60.5 / WIDTH, 40.5 / HEIGHT)));
        Pixels bent = assertFollowsFormula(scene, 0.16);
        for (int channel = 0; channel < 3; channel++) {
            assertThat(bent.get(60, 40, channel)).isEqualTo(PICTURE.get(60, 40, channel));
        }
    }

    @Test
    void fortyLiveWavesAddUpWhileOthersWaitOrHaveEnded() {
        SplittableRandom random = new SplittableRandom(3);
        Scene scene = Rig.with(
                        still,
                        "distortion.strength=0.03",
                        "distortion.width=0.4",
                        "distortion.frequency=37",
                        "distortion.speed=0.6",
                        "distortion.phase_speed=-9",
                        "distortion.lifetime=1.5")
                .plus(Stream.generate(() -> new Shockwave(
                                random.nextDouble(0.5, 2), new Vec2(random.nextDouble(), random.nextDouble())))
                        .limit(40)
                        .toList())
                .plus(new Shockwave(0.3, new Vec2(0.1, 0.5)), new Shockwave(2.1, new Vec2(0.5, 0.5)));
        assertFollowsFormula(scene, 2);
    }

    @Test
    void switchedOffItChangesNothing() {
        Scene scene = still.with(Distortion.ENABLED, false).plus(new Shockwave(0, new Vec2(0.5, 0.5)));
        assertThat(Rig.picture(scene, 0.2, WIDTH, HEIGHT).rgba()).isEqualTo(PICTURE.rgba());
    }

    private static Pixels assertFollowsFormula(Scene scene, double time) {
        Pixels expected = Pictures.paint(WIDTH, HEIGHT, (x, y, channel) -> {
            Vec2 from = source(scene, time, (x + 0.5) / WIDTH, (y + 0.5) / HEIGHT);
            return bilinear(from.x() * WIDTH - 0.5, from.y() * HEIGHT - 0.5, channel);
        });
        Pixels actual = Rig.picture(scene, time, WIDTH, HEIGHT);
        assertThat(Golden.shareDifferent(expected, PICTURE, 4)).as("share bent").isGreaterThan(0.05);
        assertThat(Golden.shareDifferent(expected, actual, 2)).as("share wrong").isZero();
        return actual;
    }

    private static Vec2 source(Scene scene, double time, double u, double v) {
        double aspect = (double) WIDTH / HEIGHT;
        Vec2 source = new Vec2(u, v);
        for (Event event : scene.events()) {
            Vec2 at = ((Shockwave) event).at();
            double age = time - event.time();
            double r = Math.hypot((at.x() - u) * aspect, at.y() - v);
            double band = clamp(scene.get(Distortion.WIDTH) - Math.abs(scene.get(Distortion.SPEED) * age - r), 1);
            double fade = clamp(4 * (1 - age / scene.get(Distortion.LIFETIME)), 1);
            double angle = scene.get(Distortion.FREQUENCY) * r + scene.get(Distortion.PHASE_SPEED) * age;
            double amount = scene.get(Distortion.STRENGTH) * Math.sin(angle) * band * fade;
            if (age >= 0 && r > 0) {
                source = new Vec2(source.x() + (at.x() - u) / r * amount, source.y() + (at.y() - v) / r * amount);
            }
        }
        return source;
    }

    private static double bilinear(double x, double y, int channel) {
        double sum = 0;
        for (double row = Math.floor(y); row <= Math.floor(y) + 1; row++) {
            for (double column = Math.floor(x); column <= Math.floor(x) + 1; column++) {
                int level = PICTURE.get((int) clamp(column, WIDTH - 1), (int) clamp(row, HEIGHT - 1), channel);
                sum += level * (1 - Math.abs(x - column)) * (1 - Math.abs(y - row));
            }
        }
        return sum;
    }

    private static double clamp(double value, double most) {
        return Math.max(0, Math.min(most, value));
    }
}
