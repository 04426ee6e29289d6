package dev.ripplewing.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripplewing.Headless;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Body;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Shockwave;
import dev.ripplewing.scene.Span;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.testing.Fields;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The step from a loop's last frame to its first is no larger than an ordinary one. */
@GpuTest
class LoopTest {
    private static final int FRAMES = 20;
    private static final double FPS = 30;
    private static final double FROM = 0.2;

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "classic; rain.rate=20 butterflies.count=60 water.steps_per_tick=1",
                "classic; water.enabled=false rain.rate=0 butterflies.count=12 butterflies.mesh=detailed butterflies.wingspan=0.2 butterflies.flap_speed=6",
                "classic; water.solver=basin water.shading=height water.size=[4,4] water.depth=1 rain.rate=0 wind.speed=2 wind.fetch=60 butterflies.count=0",
                "showcase; view.quality=low tick_rate=30"
            })
    void theLastFrameLeadsIntoTheFirst(String preset, String settings) {
        Scene scene = Rig.with(Scene.preset(preset).with("water.grid=[64,64]"), settings.split(" ", -1))
                .plus(new Shockwave(0.7, new Vec2(0.5, 0.5)));
        List<double[]> pictures = new ArrayList<>();
        List<double[]> heights = new ArrayList<>();
        try (Headless renderer = Rig.open(scene).loop(FROM, FROM + FRAMES / FPS)) {
            for (int frame = 0; frame < FRAMES; frame++) {
                byte[] rgba =
                        renderer.advanceTo(FROM + frame / FPS).picture(96, 54).rgba();
                pictures.add(IntStream.range(0, rgba.length)
                        .mapToDouble(i -> rgba[i] & 0xFF)
                        .toArray());
                heights.add(Fields.doubles(renderer.heights()));
            }
        }
        assertThat(step(pictures, 0)).isPositive();
        for (List<double[]> frames : List.of(pictures, heights)) {
            // Against the steps on either side of it, since the amount of motion changes through the loop.
            assertThat(step(frames, FRAMES - 1))
                    .isLessThanOrEqualTo(1.15 * Math.max(step(frames, FRAMES - 2), step(frames, 0)));
        }
    }

    @Test
    void aBodyThatComesDuringTheLoopIsRefused() {
        Scene scene = Scene.defaults()
                .plusObjects(new Body("", new Body.Sphere(0.05), 500, Body.Start.afloat(new Vec2(0.5, 0.5)))
                        .during(Span.from(1)));
        assertThatThrownBy(() -> Loop.check(scene, 0, 2))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("a body");
    }

    private static double step(List<double[]> frames, int from) {
        double[] a = frames.get(from);
        double[] b = frames.get((from + 1) % frames.size());
        return IntStream.range(0, a.length)
                .mapToDouble(i -> Math.abs(a[i] - b[i]))
                .sum();
    }
}
