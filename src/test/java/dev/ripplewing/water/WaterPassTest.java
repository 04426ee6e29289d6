package dev.ripplewing.water;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.testing.Figures;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.HalfFloats;
import dev.ripplewing.view.SunShadows;
import dev.ripplewing.view.ViewBlock;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The water over scenes that are not the garden, against geometrical optics. */
@GpuTest
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class WaterPassTest {
    private static final int SIDE = RayCastFrame.SIDE;
    private static final double DEPTH = 0.4;
    private static final Vector3dc UP = new Vector3d(0, 1, 0);
    private static final Vector3fc NONE = new Vector3f();
    private static final Vector3fc WHITE = new Vector3f(1);
    private static final Vector3fc OVERHEAD = new Vector3f(0, 1, 0);
    private static final WaterMaterial CLEAR = new WaterMaterial(NONE, 1, NONE, (float) DEPTH, 1);
    private static final WaterMaterial TINTED =
            new WaterMaterial(new Vector3f(0.6f, 0.25f, 0.05f), 2, NONE, (float) DEPTH, 1);
    private static final RayCastFrame.Solid GREY_FLOOR =
            new RayCastFrame.Solid(RayCastFrame.floor(DEPTH, 0), point -> new Vector3d(0.5));

    private final WaterRig rig = new WaterRig();

    @AfterAll
    void close() {
        rig.close();
    }

    /** Degrees above the horizon, and the reflectance in the tables for n = 1.333. */
    @ParameterizedTest
    @CsvSource({"89.99, 0.0204", "45, 0.0279", "30, 0.0597", "20, 0.1335", "10, 0.3479"})
    void theSkyIsReflectedAsFresnelSays(double pitch, double tabulated) {
        assertThat(Optics.reflectance(Math.toRadians(90 - pitch))).isCloseTo(tabulated, withinPercentage(0.3));
        var scene = new RayCastFrame(pitch, 2);
        var picture = rig.draw(scene, WaterRig.HDR, OVERHEAD, (cmd, camera) -> still(cmd, camera, CLEAR, 1));
        assertRows(picture, 22, SIDE, 0.3, (x, y, channel) -> reflectance(scene, x, y));
    }

    @Test
    void shadingInComputeObeysTheSameLaws() {
        var scene = new RayCastFrame(45, 2, GREY_FLOOR);
        try (WaterRig compute = new WaterRig(true)) {
            var picture = compute.draw(
                    scene,
                    WaterRig.HDR,
                    OVERHEAD,
                    (cmd, camera) -> WaterInputs.of(
                            camera,
                            compute.uniform(cmd, 0, 0, 0, 0),
                            TINTED,
                            new Environment(NONE, WHITE, compute.uniform(cmd, 1, 1, 1, 1))));
            assertRows(
                    picture,
                    0,
                    SIDE,
                    0.4,
                    (x, y, channel) -> reflectance(scene, x, y) + 0.5 * throughTinted(scene, x, y, channel, DEPTH, 0));
        }
    }

    /** A small sphere of radiance L is mirrored with Fresnel's share of L. The glint is its Gaussian, of equal energy. */
    @Test
    void aLampIsMirroredWithItsOwnEnergy() {
        var scene = new RayCastFrame(45, 2);
        Vector3d ray = scene.ray(SIDE / 2, SIDE / 2);
        Vector3d lamp = scene.onWater(SIDE / 2, SIDE / 2).add(2 * ray.x, -2 * ray.y, 2 * ray.z, new Vector3d());
        var lamps = new Matrix4f().setColumn(0, new Vector4f().set(lamp.x, lamp.y, lamp.z, 0.1));
        var picture = rig.draw(
                scene,
                WaterRig.HDR,
                OVERHEAD,
                (cmd, camera) -> still(cmd, camera.withLamps(lamps, new Vector4f(10, 0, 0, 1)), CLEAR, 0));
        double flux = 0;
        for (int y = 1; y < SIDE; y++) {
            for (int x = 1; x < SIDE; x++) {
                flux += picture.at(x, y, 0)
                        * scene.ray(x, y).angle(scene.ray(x - 1, y))
                        * scene.ray(x, y).angle(scene.ray(x, y - 1));
            }
        }
        assertThat(flux).isCloseTo(10 * 0.0279 * Math.PI * 0.1 * 0.1 / (4 * 4), withinPercentage(12));
    }

    /** A sphere of radiance L and radius r, straight above a point at distance d, lights it as L r r / (d d) of sky would. */
    @Test
    void aLampLightsAMappedBed() {
        var scene = new RayCastFrame(45, 2);
        int middle = SIDE / 2;
        Vector3d down = Optics.refract(scene.ray(middle, middle), UP);
        Vector3d onBed = scene.onWater(middle, middle).fma(-DEPTH / down.y, down, new Vector3d());
        var lamps = new Matrix4f().setColumn(0, new Vector4f().set(onBed.x, 2 - DEPTH, onBed.z, 0.05));
        var picture = rig.draw(scene, WaterRig.HDR, OVERHEAD, (cmd, camera) -> WaterInputs.of(
                        camera.withLamps(lamps, new Vector4f(1600, 0, 0, 1)),
                        rig.uniform(cmd, 0, 0, 0, 0),
                        CLEAR,
                        new Environment(NONE, NONE, rig.uniform(cmd, 0, 0, 0, 1)))
                .withBed(new BedMap(
                        rig.map(cmd, 64, (u, v) -> new double[] {0.5, 0, 0, 0}),
                        rig.map(cmd, 64, (u, v) -> new double[] {0, 0, 0, -DEPTH}),
                        WaterRig.METRES)));
        assertThat(picture.at(middle, middle, 0))
                .isCloseTo(0.5 * 1600 * 0.05 * 0.05 / 4 * leaving(scene, middle, middle), withinPercentage(1));
    }

    static Stream<Target.Formats> hostFormats() {
        return Stream.of(
                WaterRig.HDR,
                new Target.Formats(Format.RGBA16F, Format.DEPTH32, 4, true),
                new Target.Formats(Format.RGBA8, Format.DEPTH, 1, false));
    }

    @ParameterizedTest
    @MethodSource("hostFormats")
    void lightIsAbsorbedOnItsWayDownAndUp(Target.Formats formats) {
        double zenith = Math.toRadians(50);
        var sun = new Vector3f().set(Math.sin(zenith), Math.cos(zenith), 0);
        var scene = new RayCastFrame(45, 2, GREY_FLOOR);
        var picture = rig.draw(scene, formats, sun, (cmd, camera) -> still(cmd, camera, TINTED, 0));
        assertRows(
                picture,
                0,
                SIDE,
                formats.color().linear() ? 0.4 : 2,
                (x, y, channel) -> 0.5 * throughTinted(scene, x, y, channel, DEPTH, zenith));
    }

    @Test
    void waterOverNothingHasItsDeepColor() {
        var deep = new WaterMaterial(TINTED.absorption(), 1, new Vector3f(0.1f, 0.2f, 0.3f), 1, 1);
        var scene = new RayCastFrame(45, 2);
        var picture = rig.draw(scene, WaterRig.HDR, OVERHEAD, (cmd, camera) -> still(cmd, camera, deep, 0));
        assertRows(picture, 0, SIDE, 0.3, (x, y, channel) -> 0.1 * (channel + 1) * (1 - reflectance(scene, x, y)));
    }

    /** The floor's red and green are its x and z, so a pixel tells where its ray landed. */
    @ParameterizedTest
    @CsvSource({"0, 0, 0", "0.15, -0.1, 0", "0, 0, -0.15"})
    void theFloorIsSeenWhereSnellSays(double slopeX, double slopeZ, double floorSlope) {
        RayCastFrame.Shape floor = RayCastFrame.floor(DEPTH, floorSlope);
        var scene = new RayCastFrame(
                45, 2, new RayCastFrame.Solid(floor, point -> new Vector3d(2 + point.x(), 2 + point.z(), 1)));
        var picture = rig.draw(
                scene,
                WaterRig.HDR,
                OVERHEAD,
                (cmd, camera) -> WaterInputs.of(camera, rig.uniform(cmd, 0, slopeX, slopeZ, 0), CLEAR, unlit(cmd, 0)));
        Vector3d normal = new Vector3d(-slopeX, 1, -slopeZ).normalize();
        double worst = 0;
        for (int y = 4; y < 32; y++) {
            for (int x = 8; x < SIDE - 8; x++) {
                Vector3d down = Optics.refract(scene.ray(x, y), normal);
                Vector3d entry = scene.onWater(x, y);
                Vector3d expected = entry.fma(floor.hit(entry, down), down, new Vector3d());
                assertThat(expected.distance(scene.pointOn(floor, x, y))).isGreaterThan(0.05);
                double transmitted = picture.at(x, y, 2);
                worst = Math.max(
                        worst,
                        Math.hypot(
                                picture.at(x, y, 0) / transmitted - 2 - expected.x,
                                picture.at(x, y, 1) / transmitted - 2 - expected.z));
            }
        }
        Figures.assertUnder("metres from where Snell's law puts the floor", worst, 0.006);
    }

    /** The crate is red and the floor is blue. With a bed map, the frame holds the crate alone. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFloatingCrateShowsAboveAndBelowTheWaterline(boolean bedIsMapped) {
        RayCastFrame.Shape box = RayCastFrame.box(new Vector3d(-0.3, -0.3, -0.2), new Vector3d(0.3, 0.15, 0));
        var crate = new RayCastFrame.Solid(box, point -> new Vector3d(1, 0, 0));
        var floor = new RayCastFrame.Solid(RayCastFrame.floor(DEPTH, 0), point -> new Vector3d(0, 0, 1));
        var scene = bedIsMapped ? new RayCastFrame(45, 2, crate) : new RayCastFrame(45, 2, crate, floor);
        var picture = rig.draw(scene, WaterRig.HDR, OVERHEAD, (cmd, camera) -> {
            WaterInputs inputs = still(cmd, camera, TINTED, 0);
            return bedIsMapped
                    ? inputs.withBed(new BedMap(
                            rig.uniform(cmd, 0, 0, 1, 0), rig.uniform(cmd, 0, 0, 0, -DEPTH), WaterRig.METRES))
                    : inputs;
        });

        int x = SIDE / 2;
        assertThat(scene.pointOn(box, x, 22).y).isPositive();
        assertThat(picture.at(x, 22, 0)).as("above the water").isEqualTo(1);
        Vector3d entry = scene.onWater(x, 25);
        Vector3d down = Optics.refract(scene.ray(x, 25), UP);
        double hitDepth = -down.y * box.hit(entry, down);
        assertThat(picture.at(x, 25, 0))
                .as("under the water")
                .isCloseTo(throughTinted(scene, x, 25, 0, hitDepth, 0), withinPercentage(1.5));
        // The rays of these rows land on floor that the crate's dry part hides from the camera.
        assertRows(
                picture,
                8,
                15,
                0.5,
                (column, y, channel) -> channel == 2 ? throughTinted(scene, column, y, 2, DEPTH, 0) : 0);
    }

    /**
     * A gentle trough is a thin lens, and spreads an overhead sun to 1 / (1 + depth (1 - 1 / n) h''). The sun gives half
     * of this floor's light, and in shadow none of it.
     */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void causticsChangeTheSunsShareOfTheFloorsLight(boolean shadowed) {
        double k = Math.PI;
        double slope = 0.3;
        var scene = new RayCastFrame(89.99, 0.3, GREY_FLOOR);
        var picture = rig.draw(scene, WaterRig.HDR, OVERHEAD, (cmd, camera) -> {
            Image trough = rig.map(cmd, 256, (u, v) -> new double[] {0, slope * Math.sin(k * 8 * (u - 0.5)), 0, 0});
            var inputs =
                    WaterInputs.of(camera, trough, CLEAR, new Environment(WHITE, WHITE, rig.uniform(cmd, 0, 0, 0, 0)));
            return shadowed
                    ? inputs.withShadows(new SunShadows(rig.uniform(cmd, 1, 1, 1, 1), null, WaterRig.METRES, 1))
                    : inputs;
        });
        double spread = shadowed ? 1 : 1 / (1 + DEPTH * (1 - 1 / Optics.INDEX) * slope * k);
        assertThat(picture.at(SIDE / 2, 4, 1))
                .isCloseTo(0.5 * (1 + spread) / 2 * leaving(scene, SIDE / 2, 4), withinPercentage(0.5));
    }

    /** A green beam hangs over the water. Its image is where a beam as far below the surface would be seen. */
    @Test
    void aPlanarReflectionReplacesTheSky() {
        var beam = new RayCastFrame.Solid(
                RayCastFrame.box(new Vector3d(-5, 0.3, -0.6), new Vector3d(5, 0.5, -0.4)),
                point -> new Vector3d(0, 3, 0));
        var scene = new RayCastFrame(30, 2);
        var picture = rig.draw(scene, WaterRig.HDR, OVERHEAD, (cmd, camera) -> {
            Image image = rig.pass()
                    .reflect(
                            cmd,
                            camera,
                            false,
                            (mirrored, target) ->
                                    HalfFloats.fill(cmd, target.color(), (u, v) -> seen(mirrored, beam, u, v)));
            return still(cmd, camera, CLEAR, 1).withReflection(new PlanarReflection(image, 1));
        });
        RayCastFrame.Shape image = RayCastFrame.box(new Vector3d(-5, -0.5, -0.6), new Vector3d(5, -0.3, -0.4));
        assertThat(scene.pointOn(image, SIDE / 2, 25).isFinite()).isTrue();
        assertRows(picture, 25, 27, 0.5, (x, y, channel) -> channel == 1 ? 3 * reflectance(scene, x, y) : 0);
        assertRows(picture, 34, SIDE, 0.5, (x, y, channel) -> reflectance(scene, x, y));
    }

    private static double[] seen(ViewBlock camera, RayCastFrame.Solid solid, double u, double v) {
        var eye = new Vector3d(camera.eye());
        Vector3d ray = new Matrix4d(camera.worldFromClip())
                .transformProject(new Vector3d(2 * u - 1, 2 * v - 1, 0.5))
                .sub(eye);
        Vector3d light = solid.paint().at(eye);
        return Double.isFinite(solid.shape().hit(eye, ray))
                ? new double[] {light.x, light.y, light.z, 1}
                : new double[4];
    }

    private WaterInputs still(Commands cmd, ViewBlock camera, WaterMaterial material, double sky) {
        return WaterInputs.of(camera, rig.uniform(cmd, 0, 0, 0, 0), material, unlit(cmd, sky));
    }

    /** No sun, so no glint and no caustics. */
    private Environment unlit(Commands cmd, double sky) {
        return new Environment(NONE, WHITE, rig.uniform(cmd, sky, sky, sky, 1));
    }

    private static double reflectance(RayCastFrame scene, int x, int y) {
        return Optics.reflectance(Optics.incidence(scene.ray(x, y), UP));
    }

    /** The share of its radiance that light keeps as it leaves the water: radiance over n squared is what is conserved. */
    private static double leaving(RayCastFrame scene, int x, int y) {
        return (1 - reflectance(scene, x, y)) / (Optics.INDEX * Optics.INDEX);
    }

    /** The Beer-Lambert law, down from the sun and up to the eye, and then the way out. */
    private static double throughTinted(RayCastFrame scene, int x, int y, int channel, double depth, double sunZenith) {
        double up = depth / -Optics.refract(scene.ray(x, y), UP).y;
        double down = depth / Math.cos(Optics.refractedAngle(sunZenith));
        return leaving(scene, x, y) * Math.exp(-TINTED.absorption().get(channel) * TINTED.murk() * (up + down));
    }

    private static void assertRows(
            WaterRig.Picture picture, int from, int to, double percent, WaterRig.Picture expected) {
        for (int i = 3 * SIDE * from; i < 3 * SIDE * to; i++) {
            int x = i / 3 % SIDE;
            int y = i / 3 / SIDE;
            double wanted = expected.at(x, y, i % 3);
            assertThat(picture.at(x, y, i % 3))
                    .as("channel %d at %d, %d", i % 3, x, y)
                    .isCloseTo(wanted, within(wanted * percent / 100));
        }
    }
}
