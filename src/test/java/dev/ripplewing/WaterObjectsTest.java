package dev.ripplewing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ripplewing.media.Heights;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Body;
import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.Obstacle;
import dev.ripplewing.scene.Probe;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Span;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Vec3;
import dev.ripplewing.scene.Water;
import dev.ripplewing.scene.WaveSource;
import dev.ripplewing.testing.Fields;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import dev.ripplewing.testing.Warnings;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

@GpuTest
class WaterObjectsTest {
    private static final Scene POND =
            Rig.scene("water.grid=[48,40]", "water.size=[0.96,0.8]", "water.depth=0.1", "water.density=1000");
    private static final Drop DROP = new Drop(0, new Vec2(0.25, 0.5), 0.06, 0.005, Drop.Shape.CRATER);
    private static final Body CRATE =
            new Body("crate", new Body.Box(new Vec3(0.2, 0.05, 0.16)), 400, Body.Start.afloat(new Vec2(0.5, 0.5)));
    private static final double CRATE_KILOGRAMS = 400 * 0.2 * 0.05 * 0.16;

    @Test
    void aWallBringsInTheBasinAndHoldsUntilItIsRemoved() {
        Obstacle wall = new Obstacle(new Obstacle.Wall(new Vec2(0.6, 0), new Vec2(0.6, 1), 0.01));
        try (Headless water = Rig.open(POND.plus(DROP))) {
            water.objects().add(wall);
            assertThat(water.advanceTo(1).scene().get(Water.SOLVER)).isEqualTo(Water.Solver.BASIN);
            double all = Fields.energy(water.heights());
            assertThat(Fields.energy(water.heights(), (u, v) -> u > 0.65)).isLessThan(1e-6 * all);
            water.objects().remove(wall);
            assertThat(Fields.energy(water.advanceTo(2).heights(), (u, v) -> u > 0.65))
                    .isBetween(0.05 * all, all);
            assertThatThrownBy(() -> water.objects().remove(wall)).isInstanceOf(BadInputException.class);
        }
    }

    @Test
    void aMovedPostHeapsWaterBeforeIt() {
        Obstacle post = new Obstacle(new Obstacle.Circle(new Vec2(0.3, 0.5), 0.08));
        try (Headless water = Rig.open(POND.plusObjects(post))) {
            water.advanceTo(1 / 60.0);
            for (int tick = 2; tick < 8; tick++) {
                post = water.objects().move(post, new Obstacle.Circle(new Vec2(0.3 + 0.002 * tick, 0.5), 0.08));
                water.advanceTo(tick / 60.0);
            }
            List<WaterSample> round = water.sample(List.of(new Vec2(0.43, 0.5), new Vec2(0.2, 0.5)));
            assertThat(round.get(0).height()).isGreaterThan(1e-3);
            assertThat(round.get(1).height()).isLessThan(-1e-3);
        }
    }

    @Test
    void aBedFromMemoryHasItsDepthsAndItsLand() {
        try (Headless water = Rig.open(POND.plus(DROP))) {
            water.objects().setBed(new Heights(4, 1, new float[] {0.2f, 0.2f, 0.05f, -1}));
            List<WaterSample> samples =
                    water.advanceTo(1).sample(List.of(new Vec2(0.2, 0.5), new Vec2(0.68, 0.5), new Vec2(0.9, 0.5)));
            assertThat(samples.stream().mapToDouble(WaterSample::depth).toArray())
                    .containsExactly(new double[] {0.2, 0.05, 0}, within(1e-3));
            assertThat(Fields.energy(water.heights(), (u, v) -> u > 0.78)).isZero();
            assertThatThrownBy(() -> water.objects().setBed(new Heights(2, 1, new float[] {1, Float.NaN})))
                    .hasMessageContaining("row 0, column 1");
        }
    }

    /** Under a wave that runs along x, the water moves forward by ω h / tanh(k d), and rises by -(ω / k) times the slope. */
    @Test
    void samplesGiveTheSlopeAndVelocityOfARunningWave() {
        Scene channel = Rig.with(POND, "water.grid=[160,8]", "water.size=[3.2,0.16]", "water.edges=absorb")
                .plusObjects(new WaveSource(new Vec2(0.15, 0), new Vec2(0.15, 1), 0.03, 1.5, 0, 0.001, Span.ALWAYS));
        double omega = 3 * Math.PI;
        double k = 11.206; // the root of ω² = g k tanh(k d)
        try (Headless water = Rig.open(channel)) {
            for (WaterSample at :
                    water.advanceTo(6).sample(List.of(new Vec2(0.4, 0.5), new Vec2(0.44, 0.5), new Vec2(0.47, 0.5)))) {
                assertThat(Math.hypot(at.height(), at.slope().x() / k)).isCloseTo(0.001, withinPercentage(6));
                assertThat(at.velocity().x()).isCloseTo(omega * at.height() / Math.tanh(0.1 * k), within(1.5e-3));
                assertThat(at.velocity().y()).isCloseTo(-omega / k * at.slope().x(), within(1.5e-3));
            }
        }
    }

    @Test
    void aProgramPushesABodyOrDrivesItAndReadsItsBuoyancy() {
        try (Headless water = Rig.open(POND.with("water.edges=absorb").plusObjects(CRATE))) {
            FloatingBody crate = water.objects().body(CRATE);
            crate.setForce(new Vector3f(0.05f, 0, 0), new Vector3f());
            water.advanceTo(1);
            // The water holds it back, but cannot stop it.
            double free = 0.05 / CRATE_KILOGRAMS / 2;
            assertThat(crate.read().orElseThrow().state().position().x()).isBetween(0.4 * free, free);

            crate.drive(new FloatingBody.State(
                    new Vector3d(0, -0.01, 0), new Quaternionf(), new Vector3f(), new Vector3f()));
            water.advanceTo(5);
            assertThat((double) crate.read().orElseThrow().force().y())
                    .isCloseTo(1000 * 9.81 * 0.2 * 0.16 * 0.035, withinPercentage(5));

            water.objects().remove(CRATE);
            assertThatThrownBy(crate::release).isInstanceOf(IllegalStateException.class);
        }
    }

    @Test
    void aBodyOnLandIsRefusedOnceAndTheWaterPlaysOn() {
        try (Headless water = Rig.open(POND.plusObjects(new Obstacle(new Obstacle.Circle(new Vec2(0.5, 0.5), 0.2))))) {
            water.objects().add(CRATE);
            assertThatThrownBy(() -> water.advanceTo(0.1))
                    .hasMessageContainingAll("\"crate\"", "on land or in an obstacle", "the nearest is at");
            assertThat(water.advanceTo(0.2).objects().all()).hasSize(1);
        }
    }

    @Test
    void anotherSolverSaysWhatItIgnoresAndStillAnswersProbes() {
        List<double[]> rows = new ArrayList<>();
        Probe probe = new Probe("gauge", new Vec2(12.5 / 48, 20.5 / 40));
        List<String> warnings = Warnings.during(() -> {
            try (Headless water =
                    Rig.open(POND.with("water.solver=classic").plus(DROP).plusObjects(CRATE, probe))) {
                water.objects().log(rows::add);
                float height = water.advanceTo(0.05).heights().get(12, 20);
                assertThat(rows.get(2)[1]).isNotZero().isCloseTo(height, withinPercentage(0.1));
            }
        });
        assertThat(rows.get(2)[2]).isNaN();
        assertThat(warnings)
                .containsExactly("bodies have no effect with water.solver = \"classic\". Set it to \"basin\"");
    }
}
