package dev.ripplewing.ripple;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.media.Heights;
import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Water;
import dev.ripplewing.testing.Fields;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sleeping water against the plain kernel, which steps every cell. No drop here is higher than 1. */
@GpuTest
class SleepingTilesTest {
    private static final double LIMIT = 1e-5;

    @ParameterizedTest
    @CsvSource({"1, 0.99, reflect", "7, 0.9, reflect", "4, 1.0, reflect", "9, 0.97, absorb"})
    void wavesCrossSleepingTilesUnchanged(int steps, double damping, String edges) {
        Scene scene = Rig.scene("water.grid=[610,200]", "water.edges=" + edges)
                .with(Water.STEPS_PER_TICK, steps)
                .with(Water.DAMPING, damping);
        try (Gpu gpu = Rig.gpu()) {
            List<SolverRig> rigs =
                    List.of(new SolverRig(gpu, scene, null), new SolverRig(gpu, scene, sleepy(gpu, scene)));
            SplittableRandom random = new SplittableRandom(steps);
            // At odd times, so that drops land on sleeping tiles at every distance from a scan.
            for (int ticks : new int[] {190 / steps, 37 / steps, 300 / steps}) {
                double u = random.nextDouble();
                double v = random.nextDouble();
                rigs.forEach(rig -> rig.play(ticks, it -> it.drop(u, v, 0.005, 1, Drop.Shape.CONE)));
                assertSame(rigs);
            }
        }
    }

    @Test
    void theStepsMayChangeWhileTilesSleep() {
        Scene scene = Rig.scene("water.grid=[512,256]", "water.damping=0.98");
        try (Gpu gpu = Rig.gpu()) {
            List<SolverRig> rigs =
                    List.of(new SolverRig(gpu, scene, null), new SolverRig(gpu, scene, sleepy(gpu, scene)));
            for (int steps : new int[] {4, 1, 4}) {
                rigs.forEach(rig -> rig.set("water.steps_per_tick=" + steps).play(30, drop(0.1 * steps, 1)));
                assertSame(rigs);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"1", "4"})
    void waterThatHasCalmedFallsAsleepAndWakesAgain(int steps) {
        Scene scene = Rig.scene("water.grid=[512,128]", "water.damping=0.8").with(Water.STEPS_PER_TICK, steps);
        try (Gpu gpu = Rig.gpu()) {
            List<SolverRig> rigs =
                    List.of(new SolverRig(gpu, scene, null), new SolverRig(gpu, scene, sleepy(gpu, scene)));
            rigs.forEach(rig -> rig.play(280 / steps, drop(0.3, 1)));
            assertThat(Fields.peak(rigs.get(0).heights())).isPositive();
            assertThat(Fields.peak(rigs.get(1).heights())).isZero();

            rigs.forEach(rig -> rig.play(12 / steps, drop(0.8, 0.5)));
            assertThat(Fields.peak(rigs.get(1).heights())).isGreaterThan(0.01);
            assertSame(rigs);
        }
    }

    private static Consumer<SplatBatch> drop(double u, double height) {
        return batch -> batch.drop(u, 0.5, 0.01, height, Drop.Shape.GAUSSIAN);
    }

    /** With strips as short as a GPU's, and cut into parts as they are there. */
    private static KernelShape sleepy(Gpu gpu, Scene scene) {
        KernelShape it =
                KernelShape.choose(gpu.device().facts(), scene.get(Water.GRID)).orElseThrow();
        return new KernelShape(
                it.lanes(), it.fusedSteps(), 44, 3, it.batchRows(), it.singleRows(), it.singleGroup(), true);
    }

    private static void assertSame(List<SolverRig> rigs) {
        Heights dense = rigs.get(0).heights();
        double[] errors = Fields.doubles(rigs.get(1).heights());
        Arrays.setAll(errors, i -> Math.abs(errors[i] - dense.metres()[i]));
        assertThat(Fields.peak(dense)).isPositive();
        assertThat(Arrays.stream(errors).max().orElseThrow()).isBetween(0.0, LIMIT);
    }
}
