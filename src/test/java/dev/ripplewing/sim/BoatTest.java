package dev.ripplewing.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.ripple.SplatBatch;
import dev.ripplewing.scene.Camera;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Shore;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.testing.Fields;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class BoatTest {
    private static final double TICK = 1.0 / 60;
    private static final Scene SCENE = Rig.scene(
            "water.shading=realistic",
            "water.solver=physical",
            "water.outline=pond",
            "water.grid=[128,128]",
            "garden.lilies=0");

    private final Garden garden = new Garden(SCENE, Shore.of(Water.Outline.POND, SCENE.get(Water.SIZE)));
    private final Boat boat = new Boat(garden);
    private final SplatBatch wake = new SplatBatch();

    @Test
    void atRestItLeavesTheWaterAlone() {
        sail(null, 60);
        assertThat(wake.count()).isZero();
    }

    @Test
    void itFollowsTheTowAndTurnsAlongItsCourse() {
        Garden.Pose start = boat.pose(1);
        sail(new Vec2(0.3, 0.65), 180);
        Garden.Pose end = boat.pose(1);
        assertThat(Math.hypot(end.x() + 0.2, end.z() - 0.15)).isLessThan(0.003);
        double course = Math.atan2(end.z() - start.z(), end.x() - start.x());
        assertThat(Math.sin(end.heading() - course)).isCloseTo(0, within(0.05));
    }

    @Test
    void itCannotBeDraggedAshore() {
        for (int tick = 0; tick < 900; tick++) {
            sail(new Vec2(0.5 + Math.cos(tick / 100.0), 0.5 + Math.sin(tick / 100.0)), 1);
            Garden.Pose at = boat.pose(1);
            assertThat(garden.toShore(at.x(), at.z())).isPositive();
            assertThat(garden.stones()).allMatch(stone -> stone.gapTo(at.x(), at.z()) > 0);
        }
    }

    @Test
    @GpuTest
    void thePointerTakesHoldOfItAndItLeavesAWake() {
        try (Gpu gpu = Rig.gpu()) {
            World world = new World(gpu.owner(), SCENE);
            Garden.Pose start = boat.pose(1);
            gpu.run(cmd -> world.advance(cmd, TICK, 100));
            world.pointer().press(inFrame(start.x(), start.z()));
            gpu.run(cmd -> world.advance(cmd, 0.2, 100));
            assertThat(peak(gpu, world)).as("a press on the boat drops nothing").isZero();

            world.pointer().move(inFrame(start.x() - 0.2, start.z()));
            gpu.run(cmd -> {
                world.advance(cmd, 1.2, 100);
                assertThat(world.garden().boatPose(cmd).x()).isCloseTo(start.x() - 0.2, within(0.005));
            });
            assertThat(peak(gpu, world)).isGreaterThan(1e-5);
        }
    }

    private void sail(Vec2 tow, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            boat.tick(tow, TICK, wake);
        }
    }

    private static double peak(Gpu gpu, World world) {
        return Fields.peak(gpu.fetch((owner, cmd) -> world.ripples().download(owner, cmd)));
    }

    private static Vec2 inFrame(double x, double z) {
        Vector3f clip = new Camera(SCENE, 16.0 / 9).clipFromWorld().transformProject(new Vector3f().set(x, 0, z));
        return new Vec2(0.5 + clip.x / 2, 0.5 + clip.y / 2);
    }
}
