package dev.ripplewing.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.media.Heights;
import dev.ripplewing.scene.Camera;
import dev.ripplewing.scene.Pointer;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.testing.Fields;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

@GpuTest
class PointerInputTest {
    private static final Scene POND = Rig.scene("water.grid=[128,128]", "pointer.radius=0.03");
    private static final double ASPECT = 1.5;

    private final Gpu gpu = Rig.gpu();
    private final World world = new World(gpu.owner(), POND);
    private final PointerInput pointer = world.pointer();

    PointerInputTest() {
        world.setAspect(ASPECT);
    }

    @AfterEach
    void close() {
        gpu.close();
    }

    @Test
    void aPointerAtRestAddsNothingToItsClick() {
        pointer.press(over(0.3, 0.7));
        for (int frame = 1; frame <= 20; frame++) {
            pointer.move(over(0.3, 0.7));
            advanceTo(frame / 60.0);
        }
        Scene oneDrop = POND.plus(Pointer.drop(POND, 0, new Vec2(0.3, 0.7)));
        Fields.assertClose(advanceTo(20 / 60.0), Fields.doubles(Rig.heights(oneDrop, 20 / 60.0)), 1e-3);
    }

    @Test
    void aDragAcrossThePondInOneFrameIsUnbroken() {
        pointer.press(over(0.1, 0.5));
        pointer.move(over(0.5, 0.5));
        pointer.move(over(0.9, 0.5));
        pointer.release();
        Heights heights = advanceTo(1 / 60.0);
        var depth =
                IntStream.range(35, 100).mapToDouble(x -> -heights.get(x, 64)).summaryStatistics();
        assertThat(depth.getMin()).isPositive().isGreaterThan(0.99 * depth.getMax());
    }

    @Test
    void hoveringAndClickingBesideThePondDoNothing() {
        pointer.move(over(0.2, 0.2));
        pointer.move(over(0.8, 0.8));
        advanceTo(0.1);
        pointer.press(over(1.02, 0.5));
        pointer.release();
        pointer.move(over(0.5, 0.5));
        assertThat(Fields.peak(advanceTo(0.2))).isZero();
    }

    private Heights advanceTo(double seconds) {
        gpu.run(cmd -> world.advance(cmd, seconds, Long.MAX_VALUE));
        return gpu.fetch((owner, cmd) -> world.ripples().download(owner, cmd));
    }

    /** Where a place on the pond shows in the frame. */
    private static Vec2 over(double u, double v) {
        Vector3f clip = new Camera(POND, ASPECT)
                .clipFromWorld()
                .transformProject(new Vector3f((float) u - 0.5f, 0, (float) v - 0.5f));
        return new Vec2((clip.x + 1) / 2, (clip.y + 1) / 2);
    }
}
