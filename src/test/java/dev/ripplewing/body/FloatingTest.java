package dev.ripplewing.body;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ripplewing.basin.Bed;
import dev.ripplewing.basin.Source;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.media.Heights;
import dev.ripplewing.scene.Obstacle;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.testing.Figures;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

@GpuTest
class FloatingTest {
    private static Gpu gpu;

    @BeforeAll
    static void open() {
        gpu = Rig.gpu();
    }

    @AfterAll
    static void close() {
        gpu.close();
    }

    @Test
    void draughtsFollowArchimedes() {
        BodyRig rig = new BodyRig(gpu, BodyRig.openWater(96, 48, 0.02, 0.4, 60));
        double height = 0.06;
        double[] densities = {100, 500, 900};
        // Each starts a centimetre too high.
        List<RigidBody> boxes = IntStream.range(0, 3)
                .mapToObj(i -> rig.at(
                        Shape.box(0.24, height, 0.2),
                        densities[i],
                        0.5 * (i - 1),
                        height * (0.5 - densities[i] / BodyRig.WATER) + 0.01,
                        0))
                .toList();
        rig.play(5);
        for (int i = 0; i < 3; i++) {
            double draught = height / 2
                    - rig.settled(boxes.get(i), 1, it -> it.position().y());
            Figures.assertUnder(
                    "draught at density " + densities[i],
                    Math.abs(draught / (height * densities[i] / BodyRig.WATER) - 1),
                    0.03);
        }
    }

    /** At half the water's density, a long box is stable upright where its beam over its height exceeds √1.5. */
    @Test
    void aBoxRightsItselfOrFallsOverByItsMetacentricHeight() {
        BodyRig rig = new BodyRig(gpu, BodyRig.openWater(64, 72, 0.02, 0.4, 60));
        Attitude heeled = new Attitude(0, 0, 10);
        RigidBody stable = rig.afloat(Shape.box(0.5, 0.12, 1.4 * 0.12), 500, 0, -0.26, heeled);
        RigidBody unstable = rig.afloat(Shape.box(0.5, 0.12, 1.05 * 0.12), 500, 0, 0.26, heeled);
        rig.play(7);
        assertThat(Math.abs(rig.settled(stable, 2, it -> it.attitude().roll()))).isLessThan(2);
        assertThat(Math.abs(rig.settled(unstable, 2, it -> it.attitude().roll())))
                .isGreaterThan(25);
    }

    @Test
    void aSphereAndAHullDisplaceTheirWeightAndAStoneSinks() {
        BodyRig rig = new BodyRig(gpu, BodyRig.openWater(96, 48, 0.02, 0.3, 60));
        RigidBody ball = rig.at(Shape.sphere(0.1), 500, -0.5, 0.02, 0);
        RigidBody trough = rig.at(Hulls.vee(0.36, 0.36, 0.09), 640, 0, 0, 0);
        RigidBody stone = rig.at(Shape.sphere(0.05), 2500, 0.5, 0, 0);
        rig.play(5);
        assertThat(rig.settled(ball, 1, it -> it.position().y())).isCloseTo(0, within(0.003));
        // A V displaces as the square of its draught.
        assertThat(0.06 - rig.settled(trough, 1, it -> it.position().y())).isCloseTo(0.8 * 0.09, withinPercentage(3));
        assertThat(rig.settled(stone, 1, it -> it.position().y())).isCloseTo(-0.25, within(0.01));
    }

    @Test
    void aLongWaveLiftsAndTiltsASmallRaft() {
        BodyRig rig = new BodyRig(gpu, BodyRig.openWater(160, 16, 0.025, 0.1, 60));
        double amplitude = 0.002;
        rig.sources.add(new Source(new Vec2(0.15, 0), new Vec2(0.15, 1), 0.05, 1, amplitude, 0, 0, 100));
        RigidBody raft = rig.afloat(Shape.box(0.15, 0.02, 0.15), 500, 0, 0);
        rig.play(6);
        double k = BodyRig.LIQUID.wavenumber(2 * Math.PI, 0.1);
        DoubleSummaryStatistics heave =
                rig.last(1, rig.track(raft, it -> it.position().y()));
        DoubleSummaryStatistics pitch =
                rig.last(1, rig.track(raft, it -> Math.toRadians(it.attitude().pitch())));
        assertThat((heave.getMax() - heave.getMin()) / 2).isCloseTo(amplitude, withinPercentage(15));
        assertThat((pitch.getMax() - pitch.getMin()) / 2).isCloseTo(k * amplitude, withinPercentage(15));
    }

    @Test
    void aHeldBargeSheltersTheWaterBehindIt() {
        BodyRig rig = new BodyRig(gpu, BodyRig.openWater(160, 12, 0.01, 0.1, 60));
        rig.sources.add(new Source(new Vec2(0.15, 0), new Vec2(0.15, 1), 0.02, 3, 0.001, 0, 0, 100));
        RigidBody barge = rig.at(Shape.box(0.3, 0.1, 0.4), 500, 0, 0, 0);
        barge.drive(Motion.atRest(BodyRig.ZERO, Attitude.UPRIGHT));
        double before = 0;
        double behind = 0;
        rig.play(4.5);
        for (int i = 0; i < 5; i++) {
            Heights surface = rig.play(4.0 / 60).surface();
            before += BodyRig.rms(surface, 30, 0, 30, 12);
            behind += BodyRig.rms(surface, 100, 0, 30, 12);
        }
        Figures.assertUnder("waves behind a barge, over those before it", behind / before, 0.7);
    }

    @Test
    void aPushedBodyStopsAtAWallAndAtAnotherBody() {
        BodyRig rig = new BodyRig(gpu, BodyRig.tank(64, 32, 0.02, Bed.flat(0.2)))
                .obstacles(new Obstacle.Wall(new Vec2(0.75, 0), new Vec2(0.75, 1), 0.02));
        Shape crate = Shape.box(0.16, 0.05, 0.16);
        RigidBody first = rig.afloat(crate, 500, 0.1, 0);
        RigidBody second = rig.afloat(crate, 500, -0.2, 0);
        rig.play(4, time -> second.push(new Vector3f(0.3f, 0, 0), BodyRig.ZERO));
        assertThat(rig.motion(first).position().x()).isCloseTo(0.31f - 0.08f, within(0.02f));
        assertThat(rig.motion(first).position().distance(rig.motion(second).position()))
                .isCloseTo(0.16f, within(0.02f));
    }

    @Test
    void energyNeverGrowsAmongRandomLandAndFiftyBodies() {
        CrowdedPond.assertEnergyFalls(gpu, 3, 2);
    }
}
