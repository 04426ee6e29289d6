package dev.ripplewing.ripple;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.media.Heights;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Water;
import dev.ripplewing.testing.Fields;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

@GpuTest
class GpuRainTest {
    private static final int DROPS = 5000;
    private static final double RADIUS = 0.006;
    private static final Scene RAIN = Rig.scene(
            "water.grid=[400,200]",
            "rain.rate=" + 60 * DROPS,
            "rain.radius=" + RADIUS,
            "rain.height=1",
            "rain.shape=gaussian");

    @Test
    void itBringsAsMuchWaterAsItsDropsHold() {
        // A Gaussian holds pi r^2 h, and the cubes of sizes from 0.7 to 1.3 average 1.09. The edges lose 1%.
        double level = 0.99 * DROPS * Math.PI * RADIUS * RADIUS * 1.09 / 0.5;
        assertThat(Fields.mean(fall(RAIN, 1))).isCloseTo(level, withinPercentage(2));
    }

    @Test
    void theSeedAloneDecidesWhereItFalls() {
        assertThat(fall(RAIN, 1).metres())
                .isEqualTo(fall(RAIN, 1).metres())
                .isNotEqualTo(fall(RAIN, 2).metres());
    }

    /** A third of the cells each way share their centres with cells of the finer grid, whose tiles lie elsewhere. */
    @Test
    void noDropIsCutOffAtATilesBorder() {
        Heights coarse = fall(RAIN.with("water.grid=[130,65]").with("water.kernel=plain"), 1);
        Heights fine = fall(RAIN.with("water.grid=[390,195]"), 1);
        double[] expected = new double[130 * 65];
        Arrays.setAll(expected, i -> fine.get(3 * (i % 130) + 1, 3 * (i / 130) + 1));
        Fields.assertClose(coarse, expected, 1e-4);
    }

    @Test
    void landStaysDry() {
        try (Gpu gpu = Rig.gpu()) {
            Scene lake = RAIN.with("water.outline=lake")
                    .with("water.solver=physical")
                    .with("water.grid=[128,64]");
            Heights heights = new SolverRig(gpu, lake, null)
                    .play(1, batch -> batch.rain(lake, new SplittableRandom(1)))
                    .heights();
            assertThat(heights.get(0, 0)).isZero();
            assertThat(Fields.peak(heights)).isPositive();
        }
    }

    @Test
    void rainThatWouldStallTheGpuIsRefused() {
        Scene flood = RAIN.with("water.grid=[8192,8192]").with("rain.radius=1");
        assertThatThrownBy(() -> new SplatBatch().rain(flood, new SplittableRandom(1)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("rain.rate");
    }

    private static Heights fall(Scene scene, int seed) {
        SplatBatch batch = new SplatBatch();
        batch.rain(scene, new SplittableRandom(seed));
        assertThat(batch.count()).as("listed drops").isZero();
        try (Gpu gpu = Rig.gpu()) {
            return gpu.fetch((owner, cmd) -> {
                Solver solver = Ripples.chooseSolver(owner, cmd, scene);
                new SplatPass(owner, cmd.device(), solver).record(cmd, batch, null, scene.get(Water.SIZE));
                return solver.field().download(owner, cmd);
            });
        }
    }
}
