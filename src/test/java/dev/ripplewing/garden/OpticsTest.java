package dev.ripplewing.garden;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.scene.*;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.View;
import dev.ripplewing.scene.Water;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import dev.ripplewing.view.*;
import dev.ripplewing.view.DrawContext;
import dev.ripplewing.view.Scenery;
import dev.ripplewing.view.ShoreMap;
import dev.ripplewing.view.ViewBlock;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The garden's linear light, before any tone mapping, against geometrical optics. */
@GpuTest
class OpticsTest {
    private static final double INDEX = 1.333;
    private static final double DEPTH = 0.2;
    private static final int SIDE = 128;
    private static final Scene POND =
            Rig.scene("water.shading=realistic", "view.quality=low", "garden.lilies=0", "water.grid=[64,64]");

    /** A lamp is put where the butterflies' reflection goes. What it adds to the water is the share reflected. */
    @Test
    void waterReflectsAsFresnelSays() {
        Size size = new Size(33, 33);
        double lamp = 64;
        try (Gpu gpu = Rig.gpu()) {
            Owner owner = gpu.owner();
            Target target = Maps.target(owner, gpu.device(), image(gpu, size.width()));
            Image flat = image(gpu, 1);
            Scenery[] pond = new Scenery[1];
            gpu.run(cmd -> {
                Transfers.clear(cmd, flat);
                ShoreMap shore = ShoreMap.of(owner, cmd, POND);
                pond[0] = new GardenScenery(
                        owner, cmd, POND, new Garden(POND, shore.shore()), shore.image(), target.formats());
            });
            // Degrees above the horizon, and the reflectance in the tables for n = 1.333.
            Map.of(90.0, 0.0204, 45.0, 0.0279, 30.0, 0.0597, 20.0, 0.1335, 10.0, 0.3479)
                    .forEach((pitch, expected) -> {
                        Scene scene = POND.with(View.PITCH, pitch).with(View.DISTANCE, 0.3);
                        double[] seen = new double[2];
                        for (int on = 0; on < 2; on++) {
                            double[] light = {on * lamp, 0, 0, 1};
                            seen[on] = Halves.read(gpu, 0, cmd -> {
                                var inputs = new Scenery.Inputs(
                                        flat,
                                        context -> Halves.fill(
                                                cmd, context.target().color(), (u, v) -> light),
                                        null);
                                pond[0].draw(
                                        cmd,
                                        new DrawContext(scene, 0, 0, cmd.uniform(ViewBlock.of(scene, size)), target),
                                        inputs);
                                return target.color();
                            })[(int) size.area() / 2];
                        }
                        assertThat((seen[1] - seen[0]) / lamp)
                                .as("at %s degrees", pitch)
                                .isCloseTo(expected, withinPercentage(1));
                    });
        }
    }

    @Test
    void stillWaterLightsTheBedEvenly() {
        assertThat(Arrays.stream(caustics(40, (u, v) -> new double[4])).boxed())
                .allSatisfy(light -> assertThat(light).isCloseTo(1, within(0.002)));
    }

    @Test
    void steepWavesMoveLightAboutAndLoseNone() {
        double[] light = caustics(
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
        double[] light = caustics(90, (u, v) -> new double[] {0, -slope * Math.sin(k * (u - 0.5)), 0, 0});
        double power = DEPTH * (1 - 1 / INDEX) * slope * k;
        assertThat(light[SIDE * SIDE / 2 + SIDE / 2]).isCloseTo(1 / (1 - power), withinPercentage(1.5));
        assertThat(light[SIDE * SIDE / 2 + SIDE / 4]).isCloseTo(1 / (1 + power), withinPercentage(1.5));
    }

    /** The light on a level bed, under a surface with the given slopes and no shade. */
    private static double[] caustics(double sunElevation, Halves.Texels surface) {
        Scene scene = POND.with(View.SUN_ELEVATION, sunElevation)
                .with(Water.DEPTH, DEPTH)
                .with(Garden.SCALE, 1.0);
        try (Gpu gpu = Rig.gpu()) {
            var caustics = new Caustics(
                    gpu.owner(), gpu.device(), new Vec2(1, 1), new Detail(1, 1, 1, SIDE, 2, 1, 1, 1, 1, 1));
            return Halves.read(gpu, 1, cmd -> {
                ViewBlock view = ViewBlock.of(scene, new Size(1, 1));
                Image bed = Halves.fill(cmd, image(gpu, 1), (u, v) -> new double[] {0, 0, 0, -DEPTH});
                Image noShade = Halves.fill(cmd, image(gpu, 1), (u, v) -> new double[] {0, 0, 1, 0});
                Image waves = Halves.fill(cmd, image(gpu, 2 * SIDE), surface);
                caustics.record(
                        cmd,
                        new Lighting(
                                view,
                                cmd.uniform(view),
                                cmd.uniform(GardenBlock.of(scene, 0, null)),
                                waves,
                                bed,
                                noShade,
                                noShade));
                return caustics.map();
            });
        }
    }

    private static Image image(Gpu gpu, int side) {
        return new Image(gpu.owner(), gpu.device(), Image.Spec.of(Format.RGBA16F, side, side));
    }
}
