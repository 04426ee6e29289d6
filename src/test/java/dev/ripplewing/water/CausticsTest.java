package dev.ripplewing.water;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.HalfFloats;
import dev.ripplewing.testing.Rig;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** The light on a level bed under a square metre of water, against geometrical optics. */
@GpuTest
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class CausticsTest {
    private static final float DEPTH = 0.2f;
    private static final int SIDE = 128;
    private static final Vec2 METRES = new Vec2(1, 1);

    private final Gpu gpu = Rig.gpu();
    private Caustics caustics;

    @BeforeAll
    void build() {
        gpu.run(cmd ->
                caustics = new Caustics(gpu.owner(), cmd, new WaterParameters(METRES, 1, 0, SIDE, 2, 1, 1, false)));
    }

    @AfterAll
    void close() {
        gpu.close();
    }

    @Test
    void stillWaterLightsTheBedEvenly() {
        assertThat(Arrays.stream(light(40, (u, v) -> new double[4])).boxed())
                .allSatisfy(light -> assertThat(light).isCloseTo(1, within(0.002)));
    }

    @Test
    void steepWavesMoveLightAboutAndLoseNone() {
        double[] light = light(
                40, (u, v) -> new double[] {0, 0.35 * Math.sin(70 * u + 9 * v), 0.35 * Math.cos(55 * v - 20 * u), 0});
        assertThat(Arrays.stream(light).average().orElseThrow()).isCloseTo(1, within(0.002));
        assertThat(Arrays.stream(light).max().orElseThrow()).isGreaterThan(3);
        assertThat(Arrays.stream(light).min().orElseThrow()).isLessThan(0.4);
    }

    /** Under a sun overhead, a gentle wave is a thin lens: the light is 1 / (1 + depth (1 - 1 / n) h''). */
    @Test
    void crestsFocusAndTroughsSpread() {
        double k = 4 * Math.PI;
        double slope = 0.2;
        double[] light = light(90, (u, v) -> new double[] {0, -slope * Math.sin(k * (u - 0.5)), 0, 0});
        double power = DEPTH * (1 - 1 / Optics.INDEX) * slope * k;
        assertThat(light[SIDE * SIDE / 2 + SIDE / 2]).isCloseTo(1 / (1 - power), withinPercentage(1.5));
        assertThat(light[SIDE * SIDE / 2 + SIDE / 4]).isCloseTo(1 / (1 + power), withinPercentage(1.5));
    }

    /** Green, under a surface with the given slopes. The bed's depth is in its map, and the material's is another. */
    private double[] light(double sunElevation, HalfFloats.Texels surface) {
        double elevation = Math.toRadians(sunElevation);
        var sun = new Vector3f().set(Math.cos(elevation), Math.sin(elevation), 0);
        double[] rgba = HalfFloats.read(gpu, cmd -> {
            Image bed = HalfFloats.square(gpu.owner(), cmd, 1, (u, v) -> new double[] {0, 0, 0, -DEPTH});
            var inputs = WaterInputs.of(
                            new RayCastFrame(45, 1).camera(sun, METRES, false),
                            HalfFloats.square(gpu.owner(), cmd, 2 * SIDE, surface),
                            WaterMaterial.pond(1, new Vector3f(1), 2 * DEPTH, 1),
                            new Environment(new Vector3f(1), new Vector3f(), bed))
                    .withBed(new BedMap(bed, bed, METRES));
            caustics.record(cmd, InputBindings.of(cmd, inputs), inputs.surface());
            return caustics.map();
        });
        return IntStream.range(0, SIDE * SIDE).mapToDouble(i -> rgba[4 * i + 1]).toArray();
    }
}
