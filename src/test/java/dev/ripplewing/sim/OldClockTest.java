package dev.ripplewing.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.render.Renderer;
import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Shockwave;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Stroke;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import dev.ripplewing.view.Snapshot;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** At 30 days a 32-bit clock moves in quarters of a second. */
@GpuTest
class OldClockTest {
    /** A whole number of gusts, and of wing beats at three a second. */
    private static final double THIRTY_DAYS = 30 * 86_400;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "water.solver=classic butterflies.mesh=classic",
                "water.solver=physical butterflies.mesh=detailed water.shading=realistic water.outline=pond"
            })
    void aClockStartedAtThirtyDaysLooksAsItDoesAtZero(String settings) {
        Scene scene = Rig.with(
                Rig.scene(settings.split(" ")),
                "water.grid=[64,64]",
                "view.quality=low",
                "butterflies.count=10",
                "butterflies.wingspan=0.15",
                "butterflies.flap_speed=" + 6 * Math.PI);
        try (Gpu gpu = Rig.gpu()) {
            byte[][] young = play(gpu, scene, 0);
            byte[][] old = play(gpu, scene, THIRTY_DAYS);
            assertThat(differing(young[0], young[1])).as("moved in 7 ms").isGreaterThan(100);
            assertThat(differing(young[0], old[0])).isLessThan(4);
            assertThat(differing(young[1], old[1])).isLessThan(4);
        }
    }

    /** Two pictures, both between ticks. */
    private static byte[][] play(Gpu gpu, Scene scene, double start) {
        try (Owner owner = new Owner()) {
            World world = new World(owner, scene);
            Renderer renderer = new Renderer(owner);
            world.skipTo(start);
            world.add(new Drop(start + 0.1, new Vec2(0.4, 0.5), 0.05, 0.01, Drop.Shape.GAUSSIAN));
            world.add(new Stroke(start + 0.05, 0.3, new Vec2(0.3, 0.6), new Vec2(0.7, 0.4), 0.03, 0.01));
            world.add(new Shockwave(start + 0.11, new Vec2(0.6, 0.5)));
            return IntStream.of(372, 379)
                    .mapToObj(millis -> Snapshot.of(gpu, cmd -> {
                                world.advance(cmd, start + millis / 1000.0, Long.MAX_VALUE);
                                return renderer.draw(cmd, world, new Size(96, 64));
                            })
                            .rgba())
                    .toArray(byte[][]::new);
        }
    }

    private static long differing(byte[] one, byte[] other) {
        return IntStream.range(0, one.length)
                .filter(i -> Math.abs(Byte.toUnsignedInt(one[i]) - Byte.toUnsignedInt(other[i])) > 1)
                .count();
    }
}
