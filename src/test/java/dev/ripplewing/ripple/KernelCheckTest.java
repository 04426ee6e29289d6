package dev.ripplewing.ripple;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.testing.Fields;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import org.junit.jupiter.api.Test;

@GpuTest
class KernelCheckTest {
    private static final Scene SCENE = Rig.scene("water.grid=[96,40]", "water.steps_per_tick=4");

    @Test
    void itPassesTheRightShapeAndFailsOneThatMisjudgesTheSubgroups() {
        try (Gpu gpu = Rig.gpu()) {
            assertThat(passes(gpu, shape(gpu, 1))).isTrue();
            assertThat(passes(gpu, shape(gpu, 2))).isFalse();
        }
    }

    @Test
    void thePlainKernelThenTakesOver() {
        Drop drop = new Drop(0, new Vec2(0.4, 0.5), 0.05, 1, Drop.Shape.CONE);
        try (Gpu gpu = Rig.gpu()) {
            SolverRig rig = new SolverRig(gpu, SCENE, shape(gpu, 2))
                    .play(5, it -> it.drop(drop.at().x(), drop.at().y(), drop.radius(), drop.height(), drop.shape()));
            Fields.assertClose(rig.heights(), ClassicReference.play(SCENE.plus(drop), 5), 1e-4);
        }
    }

    private static boolean passes(Gpu gpu, KernelShape shape) {
        return gpu.fetch((owner, cmd) -> new KernelCheck(owner, cmd, SCENE.get(Water.GRID), shape, 4)::passed);
    }

    /** Takes subgroups to be {@code times} as wide as they are. */
    private static KernelShape shape(Gpu gpu, int times) {
        KernelShape it =
                KernelShape.choose(gpu.device().facts(), SCENE.get(Water.GRID)).orElseThrow();
        return new KernelShape(times * it.lanes(), 4, 24, 1, it.batchRows(), it.singleRows(), it.singleGroup(), false);
    }
}
