package dev.ripplewing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ripplewing.media.Heights;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.Body;
import dev.ripplewing.scene.Change;
import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.Level;
import dev.ripplewing.scene.Obstacle;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.testing.Fields;
import dev.ripplewing.testing.Figures;
import dev.ripplewing.testing.Gltf;
import dev.ripplewing.testing.Golden;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Levels, the moving grid, wind and current. */
@GpuTest
class OpenWaterTest {
    private static final Scene LAKE = Rig.scene(
            "water.solver=basin",
            "water.grid=[64,64]",
            "water.size=[8,8]",
            "water.depth=1",
            "water.edges=absorb",
            "tick_rate=30",
            "view.quality=low");
    private static final Drop DROP = new Drop(0, new Vec2(0.5, 0.5), 0.5, 0.05, Drop.Shape.CRATER);
    private static final Body BUOY =
            new Body("buoy", new Body.Sphere(0.15), 500, Body.Start.afloat(new Vec2(0.5, 0.5)));

    @TempDir
    Path folder;

    @Test
    void wavesAndBodiesStayWhereTheyAreWhenTheGridMoves() {
        Scene scene = LAKE.plus(DROP).with("water.center=[0,0]");
        Heights still = Rig.heights(scene, 1);
        Heights moved = Rig.heights(scene.plus(new Change(0.5, Rig.scene("water.center=[0.75,-0.5]"), false)), 1);
        assertThat(difference(moved, still, 6, -4)).isLessThan(0.04);

        try (Headless water = Rig.open(LAKE)) {
            FloatingBody buoy = water.inWorld().add(BUOY, 1, 2).body();
            water.inWorld().add(new Obstacle(new Obstacle.Circle(new Vec2(0.5, 0.5), 0.5)), 101, 0);
            water.advanceTo(0.2).inWorld().follow(100, 0);
            assertThat(water.advanceTo(1)
                            .sample(List.of(
                                    water.inWorld().onGrid(101, 0),
                                    water.inWorld().onGrid(99, 0))))
                    .extracting(WaterSample::depth)
                    .containsExactly(0.0, 1.0);
            assertThat(buoy.read().orElseThrow().state().position().distance(1, 0, 2))
                    .isLessThan(0.02);
        }
    }

    @Test
    void tenKilometresAwayLooksAsAtTheOrigin() {
        Scene sea =
                Rig.with(LAKE, "level.built_in=sea", "wind.speed=5").plus(DROP).plusObjects(BUOY);
        Pixels near = Rig.picture(sea, 0.5, 96, 54);
        assertThat(Golden.shareDifferent(near, Rig.picture(sea.with("water.center=[10000,-7000.3]"), 0.5, 96, 54), 1))
                .isLessThan(0.002);
        assertThat(Golden.shareDifferent(near, Rig.picture(sea.with("wind.speed=0"), 0.5, 96, 54), 4))
                .isGreaterThan(0.1);
    }

    @ParameterizedTest
    @CsvSource({"6, 2000, 60", "15, 30000, 700", "3, 100, 5"})
    void theSeaFollowsTheFetchLawAndIsCalmerInShallows(double wind, double fetch, double side) {
        double expected = 0.0016 * wind * Math.sqrt(fetch / 9.81);
        Scene sea = Rig.scene(
                "water.grid=[128,128]",
                "water.size=[" + side + "," + side + "]",
                "water.depth=200",
                "wind.speed=" + wind,
                "wind.fetch=" + fetch,
                "tick_rate=1");
        Figures.assertUnder(
                "significant height at " + wind + " m/s",
                Math.abs(significantHeight(Rig.heights(sea, 1)) / expected - 1),
                0.1);
        assertThat(significantHeight(Rig.heights(sea.with(Water.DEPTH, expected), 1)))
                .isBetween(0.1 * expected, 0.6 * expected);
    }

    @Test
    void queriesAndBodiesFeelTheSea() {
        try (Headless water = Rig.open(Rig.with(LAKE, "water.depth=30", "wind.speed=10", "wind.fetch=20000")
                .plusObjects(BUOY))) {
            double highest = 0;
            for (int step = 8; step < 24; step++) {
                Vector3dc buoy = water.advanceTo(step / 5.0)
                        .objects()
                        .body(BUOY)
                        .read()
                        .orElseThrow()
                        .state()
                        .position();
                List<WaterSample> samples = water.sample(
                        List.of(water.inWorld().onGrid(buoy.x() + 0.001, buoy.z()), new Vec2(8.5 / 64, 40.5 / 64)));
                assertThat(samples.get(1).height()).isCloseTo(water.heights().get(8, 40), within(1e-4));
                // The water under it has the buoy's own hollow.
                assertThat(buoy.y() - samples.get(0).height()).isBetween(-0.06, 0.16);
                highest = Math.max(highest, Math.abs(buoy.y()));
            }
            assertThat(highest).isGreaterThan(0.15);
        }
    }

    @Test
    void aCurrentCarriesRingsAndBodies() {
        Scene river = LAKE.with("water.current=[0.75,-0.5]");
        assertThat(difference(Rig.heights(river.plus(DROP), 1), Rig.heights(LAKE.plus(DROP), 1), -6, 4))
                .isLessThan(0.05);
        try (Headless water = Rig.open(river.with("water.current=[0.3,0]").plusObjects(BUOY))) {
            assertThat(water.advanceTo(8)
                            .objects()
                            .body(BUOY)
                            .read()
                            .orElseThrow()
                            .state()
                            .velocity()
                            .x())
                    .isCloseTo(0.3f, within(0.06f));
        }
    }

    @Test
    void aLevelsWallHoldsWavesBackAndItsBridgeDoesNot() throws IOException {
        Path level = Gltf.write(
                folder,
                Gltf.boxes(new double[] {0, 1.5, 0, 8, 1, 8}, new double[] {1.5, 3, 0, 0.02, 3, 9}, new double[] {
                    -1.5, 4, 0, 1, 0.2, 9
                }));
        Scene scene =
                LAKE.with("water.level=3").with(Level.FILE, Optional.of(level)).plus(DROP);
        try (Headless water = Rig.open(scene)) {
            Heights heights = water.advanceTo(2.5).heights();
            double all = Fields.energy(heights);
            assertThat(Fields.energy(heights, (u, v) -> u > 0.71)).isLessThan(1e-4 * all);
            assertThat(Fields.energy(heights, (u, v) -> u < 0.25)).isGreaterThan(0.03 * all);
            Golden.assertMatches("level", water.picture(160, 90));
        }
    }

    @Test
    void aGltfModelFloatsAndIsDrawnInItsOwnColour() throws IOException {
        Path hull = Gltf.write(folder, Gltf.boxes(new double[] {40, 7, 0, 2, 0.4, 1.5}));
        Body raft = new Body("raft", new Body.Hull(hull, Optional.empty()), 250, Body.Start.afloat(new Vec2(0.5, 0.5)));
        try (Headless water =
                Rig.open(Rig.with(LAKE, "level.built_in=sea", "water.level=10").plusObjects(raft))) {
            assertThat(water.advanceTo(1)
                            .objects()
                            .body(raft)
                            .read()
                            .orElseThrow()
                            .state()
                            .position()
                            .y())
                    .isCloseTo(10.1, within(0.005));
            Pixels picture = water.picture(64, 36);
            assertThat(picture.get(32, 17, 0)).isGreaterThan(picture.get(32, 17, 2) + 60);
        }
    }

    @Test
    void theHelmSteersTheHarboursBoatAndItLeavesFoam() {
        Scene harbour = Rig.with(
                Scene.preset("harbour"),
                "water.grid=[128,128]",
                "view.quality=low",
                "tick_rate=20",
                "autoplay=false",
                "helm.throttle=1");
        try (Headless water = Rig.open(harbour)) {
            Body boat = (Body) harbour.objects().get(0);
            Vector3dc at = water.advanceTo(5)
                    .objects()
                    .body(boat)
                    .read()
                    .orElseThrow()
                    .state()
                    .position();
            // From rest toward 3.2 m/s with a time constant of 1.6 s.
            assertThat(Math.hypot(at.x() + 0.16 * 56, at.z() - 0.03 * 56))
                    .isCloseTo(3.2 * (5 - 1.6 * (1 - Math.exp(-5 / 1.6))), within(1.5));
            assertThat(water.inWorld().centre().minus(new Vec2(at.x(), at.z())).length())
                    .isLessThan(7);
            Pixels foaming = water.picture(160, 90);
            water.add(new Change(5, Rig.scene("water.foam=0"), false)).advanceTo(5);
            assertThat(Golden.shareDifferent(foaming, water.picture(160, 90), 12))
                    .isGreaterThan(0.002);
        }
    }

    private static double significantHeight(Heights heights) {
        return 4 * Math.sqrt(Fields.energy(heights) / heights.metres().length);
    }

    /** Relative L2, over the middle, with the second field shifted by some cells. */
    private static double difference(Heights actual, Heights expected, int columns, int rows) {
        double error = 0;
        double size = 0;
        for (int y = 16; y < 48; y++) {
            for (int x = 16; x < 48; x++) {
                error += Math.pow(actual.get(x, y) - expected.get(x + columns, y + rows), 2);
                size += Math.pow(expected.get(x + columns, y + rows), 2);
            }
        }
        return Math.sqrt(error / size);
    }
}
