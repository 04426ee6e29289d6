package dev.ripplewing.butterfly;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ripplewing.butterfly.FlockRig.Butterfly;
import dev.ripplewing.butterfly.FlockRig.Pose;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.*;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.testing.Golden;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Pictures;
import dev.ripplewing.testing.Rig;
import dev.ripplewing.view.ViewBlock;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

@GpuTest
class DetailedWingsTest {
    private static final Vector3f UP = new Vector3f(0, 1, 0);
    private static final Vector3f DOWN = new Vector3f(0, -1, 0);
    private static final Vector3f LEVEL = new Vector3f(0, 0, 1);
    private static final Pose SPREAD = new Pose(0, 0, 0.1f, 0);
    private static final Scene LIVELY = Rig.scene(
            "butterflies.count=60",
            "butterflies.wingspan=0.1",
            "butterflies.speed=0.3",
            "butterflies.touch_water=true");

    @Test
    void fiveSpeciesSpreadBeatingAndFolded() {
        List<Pose> poses = List.of(SPREAD, new Pose(0.5f, 0.3f, 0.35f, 0.9f), new Pose(1.4f, 0, 1.5f, 0));
        try (FlockRig rig = largeOnes(15)) {
            rig.arrange(IntStream.range(0, 15)
                    .mapToObj(i -> Butterfly.still(
                            new Vector3f(1.2f * (i % 5 - 2), 0, 1.05f * Math.floorDiv(i - 5, 5)),
                            Math.PI - 0.8 * Math.floorDiv(i, 5),
                            1.2 * (i % 5) - 2,
                            poses.get(i / 5)))
                    .toList());
            Vector3f sun = new Vector3f(0.4f, 0.7f, -0.6f).normalize();
            // Versions of lavapipe differ in 1.2% of the pixels. Without their sheen, the wings differ in 2.7%.
            Golden.assertMatches("butterfly-species", rig.render(view(UP, sun, 6.2f, 500, 260), 4, 0), 4, 0.018);
        }
    }

    @Test
    void theCheapMeshCoversWhatTheFullOneDoes() {
        try (FlockRig rig = largeOnes(1)) {
            rig.arrange(List.of(Butterfly.still(new Vector3f(), 0.4, 0, SPREAD)));
            // The wingspan is 32 and 128 pixels: either side of where the mesh changes.
            double cheap = covered(rig.render(view(UP, UP, 2, 64, 64), 1, 0));
            double full = covered(rig.render(view(UP, UP, 2, 256, 256), 1, 0));
            assertThat(full).isBetween(0.08, 0.16);
            assertThat(cheap).isCloseTo(full, withinPercentage(10));
        }
    }

    @Test
    void everyButterflyOfALargeFlockIsDrawnAtAnySize() {
        int side = 70; // 4900 need more than one word of masks for each invocation of compact.comp
        try (FlockRig rig = largeOnes(side * side)) {
            // All but every 43rd are out of view.
            rig.arrange(IntStream.range(0, side * side)
                    .mapToObj(i -> Butterfly.still(
                            i % 43 == 0
                                    ? new Vector3f(
                                            1.5f * (i / 43 % 12) - 8.25f, 0, 1.5f * Math.floorDiv(i, 43 * 12) - 8.25f)
                                    : new Vector3f(99),
                            0,
                            0,
                            SPREAD))
                    .toList());
            for (int cell : new int[] {24, 60}) {
                Pixels picture = rig.render(view(UP, UP, 18, 12 * cell, 12 * cell), 1, 0);
                for (int place = 0; place < 144; place++) {
                    int x = place % 12 * cell + cell * 2 / 3;
                    int y = place / 12 * cell + cell * 11 / 20;
                    assertThat(isLit(picture, x, y)).as("place %d", place).isEqualTo(place * 43 < side * side);
                }
            }
        }
    }

    @Test
    void sunlightComesThroughAWingAndItsUndersideIsPaler() {
        try (FlockRig rig = largeOnes(1)) {
            rig.arrange(List.of(Butterfly.still(new Vector3f(), 0, 0, SPREAD)));
            Pixels upper = rig.render(view(UP, UP, 1.5f, 96, 96), 1, 0);
            Pixels under = rig.render(view(DOWN, DOWN, 1.5f, 96, 96), 1, 0);
            Pixels backlit = rig.render(view(DOWN, UP, 1.5f, 96, 96), 1, 0);
            Pixels edgeLit = rig.render(view(DOWN, LEVEL, 1.5f, 96, 96), 1, 0);
            // The first is a monarch, whose orange has almost no blue.
            assertThat(total(under, 2) / total(under, 0)).isGreaterThan(1.3 * total(upper, 2) / total(upper, 0));
            assertThat(total(backlit, 0)).isGreaterThan(1.3 * total(edgeLit, 0));
        }
    }

    /** The green of a monarch's orange stays below white, and its sheen is faint. The sun stays above all of the cambered wing, and the mean over suns before and behind it cancels its tilt. */
    @Test
    void theSunlitSideFollowsLambertsLawOverTheLightOfTheSky() {
        try (FlockRig rig = largeOnes(1)) {
            rig.arrange(List.of(Butterfly.still(new Vector3f(), 0, 0, SPREAD)));
            DoubleUnaryOperator green = degrees -> {
                Vector3f sun = UP.rotateX((float) Math.toRadians(degrees), new Vector3f());
                Pixels picture = rig.render(view(UP, sun, 1.5f, 96, 96), 1, 0);
                return IntStream.range(0, 96 * 96)
                        .mapToDouble(i -> Pictures.linear(picture.get(i % 96, i / 96, 1)))
                        .sum();
            };
            double overhead = green.applyAsDouble(0);
            double at30 = 0.5 * (green.applyAsDouble(30) + green.applyAsDouble(-30));
            double at60 = 0.5 * (green.applyAsDouble(60) + green.applyAsDouble(-60));
            assertThat((at30 - at60) / (overhead - at60)).isCloseTo(Math.sqrt(3) - 1, within(0.03));
            assertThat(green.applyAsDouble(90) / overhead).as("the sky's share").isBetween(0.15, 0.3);
        }
    }

    @Test
    void aFrameAtTheEndOfATickIsTheFrameAtTheStartOfTheNext() {
        try (FlockRig rig = new FlockRig(LIVELY)) {
            ViewBlock view = view(UP, UP, 1, 400, 400);
            rig.fly(3, DetailedWingsTest::onePad);
            Pixels start = rig.render(view, 4, 0);
            Pixels between = rig.render(view, 4, 1 / 144.0);
            Pixels end = rig.render(view, 4, 1 / 60.0);
            rig.fly(1 / 60.0, DetailedWingsTest::onePad);
            assertThat(Golden.shareDifferent(end, rig.render(view, 4, 0), 8)).isLessThan(0.001);
            assertThat(Golden.shareDifferent(start, between, 8)).isGreaterThan(0.05);
            assertThat(Golden.shareDifferent(between, end, 8)).isGreaterThan(0.05);
        }
    }

    @Test
    void noWingBeatsIntoTheWater() {
        try (FlockRig rig = new FlockRig(LIVELY)) {
            ViewBlock fromTheSide = view(LEVEL, UP, 0.8f, 400, 40); // 2 mm a pixel, the water along the middle
            boolean cameClose = false;
            for (int frame = 0; frame < 80; frame++) {
                rig.fly(0.1, DetailedWingsTest::onePad);
                Pixels picture = rig.render(fromTheSide, 1, 0);
                cameClose |= IntStream.range(0, 400).anyMatch(x -> isLit(picture, x, 19));
                // Feet and the tip of the abdomen may break the surface.
                assertThat(IntStream.range(0, 400 * 17).filter(i -> isLit(picture, i % 400, 23 + i / 400)))
                        .isEmpty();
            }
            assertThat(cameClose).isTrue();
        }
    }

    @Test
    void theSameSeedGivesTheSamePictureOfADenseFlock() {
        Scene dense = Rig.with(
                LIVELY,
                "water.grid=[32,32]",
                "butterflies.mesh=detailed",
                "butterflies.count=1500",
                "view.quality=low");
        Pixels first = Rig.picture(dense, 0.51, 400, 300);
        assertThat(Rig.picture(dense, 0.51, 400, 300).rgba()).isEqualTo(first.rgba());
        assertThat(Golden.shareDifferent(first, Rig.picture(dense.with("seed=2"), 0.51, 400, 300), 8))
                .isGreaterThan(0.3);
    }

    private static Surroundings onePad(double time) {
        return new Surroundings(time, List.of(new Garden.Perch(new Vec2(0.4, 0.5), 0.05, 0.003)), null, List.of());
    }

    private static FlockRig largeOnes(int count) {
        return new FlockRig(Rig.scene("butterflies.count=" + count, "butterflies.wingspan=1"));
    }

    /** A parallel view of the origin from a direction, {@code metres} wide. */
    private static ViewBlock view(Vector3f from, Vector3f towardSun, float metres, int width, int height) {
        Vector3f eye = from.mul(50, new Vector3f());
        Matrix4f clipFromWorld = new Matrix4f()
                .scaling(1, -1, 1)
                .orthoSymmetric(metres, metres * height / width, 45, 55, true)
                .lookAt(eye, new Vector3f(), from.y == 0 ? UP : new Vector3f(0, 0, -1));
        return new ViewBlock(
                clipFromWorld,
                clipFromWorld.invert(new Matrix4f()),
                eye,
                towardSun,
                new Vec2(1, 1),
                new Vec2(width, height));
    }

    private static boolean isLit(Pixels picture, int x, int y) {
        return picture.get(x, y, 0) + picture.get(x, y, 1) + picture.get(x, y, 2) > 0;
    }

    private static double covered(Pixels picture) {
        int area = picture.width() * picture.height();
        return (double) IntStream.range(0, area)
                        .filter(i -> isLit(picture, i % picture.width(), i / picture.width()))
                        .count()
                / area;
    }

    private static double total(Pixels picture, int channel) {
        return IntStream.range(0, picture.width() * picture.height())
                .map(i -> picture.get(i % picture.width(), i / picture.width(), channel))
                .sum();
    }
}
