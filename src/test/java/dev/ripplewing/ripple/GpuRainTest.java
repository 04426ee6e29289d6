package dev.ripplewing.ripple;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.media.Heights;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Water;
import dev.ripplewing.sim.RippleSettings;
import dev.ripplewing.testing.Fields;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    @ParameterizedTest
    @CsvSource({"gaussian, 1", "cone, 3"})
    void soDoDropsSmallerThanACell(String shape, double divisor) {
        Scene fine = Rig.with(RAIN, "water.grid=[200,100]", "rain.radius=0.0005", "rain.shape=" + shape);
        double level = 0.99 * DROPS * Math.PI * 0.0005 * 0.0005 * 1.09 / 0.5 / divisor;
        assertThat(Fields.mean(fall(fine, 1))).isCloseTo(level, withinPercentage(2));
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
        Scene wide = RAIN.with("rain.radius=0.012");
        Heights coarse = fall(wide.with("water.grid=[130,65]"), 1);
        Heights fine = fall(wide.with("water.grid=[390,195]"), 1);
        double[] expected = new double[130 * 65];
        Arrays.setAll(expected, i -> fine.get(3 * (i % 130) + 1, 3 * (i / 130) + 1));
        Fields.assertClose(coarse, expected, 1e-4);
    }

    @Test
    void landStaysDry() {
        Heights heights = Rig.heights(
                Rig.with(RAIN, "water.outline=lake", "water.solver=physical", "water.grid=[128,64]"), 1 / 60.0);
        assertThat(heights.get(0, 0)).isZero();
        assertThat(Fields.peak(heights)).isPositive();
    }

    @Test
    void rainThatWouldStallTheGpuIsRefused() {
        Scene flood = RAIN.with("water.grid=[8192,8192]").with("rain.radius=1");
        assertThatThrownBy(() -> GpuRain.of(RippleSettings.rain(flood), RippleSettings.domain(flood), 1))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("rain.rate");
    }

    private static Heights fall(Scene scene, int seed) {
        SplatBatch batch = new SplatBatch();
        batch.rain(RippleSettings.rain(scene), new SplittableRandom(seed));
        assertThat(batch.count()).as("listed drops").isZero();
        try (Gpu gpu = Rig.gpu()) {
            return gpu.fetch((owner, cmd) -> {
                ClassicKernel solver = ClassicKernel.fastest(owner, cmd, scene.get(Water.GRID));
                new SplatPass(owner, cmd.device(), solver).record(cmd, batch, RippleSettings.domain(scene));
                return solver.field().download(owner, cmd);
            });
        }
    }
}
