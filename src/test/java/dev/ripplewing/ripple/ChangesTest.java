package dev.ripplewing.ripple;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ripplewing.Headless;
import dev.ripplewing.media.Heights;
import dev.ripplewing.scene.Change;
import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.testing.Fields;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A change of any setting keeps the waves, and adds nothing to them. */
@GpuTest
class ChangesTest {
    /** Nothing here takes energy out, in either solver. */
    private static final Scene POND = Rig.scene(
                    "water.grid=[64,64]", "water.size=[1,1]", "water.damping=1", "water.viscosity=0")
            .plus(new Drop(0, new Vec2(0.4, 0.5), 0.05, 0.01, Drop.Shape.CRATER));

    private static final double CHANGE_SECONDS = 0.5;

    /**
     * The crater starts at rest, so the squares of its modes' amplitudes add up to its own squared heights: pi r^2 h^2
     * / 4 a square metre. Once the phases have mixed, half of that shows as height.
     */
    private static final double MEAN_SQUARE = Math.PI * 0.05 * 0.05 * 0.01 * 0.01 / 8;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tick_rate=500",
                "tick_rate=7",
                "water.depth=0.002",
                "water.size=[8,5]",
                "water.gravity=200 water.surface_tension=5",
                "water.grid=[128,64]",
                "water.solver=classic",
                "water.solver=basin",
                "water.solver=classic water.grid=[150,90] water.kernel=plain water.steps_per_tick=2"
            })
    void physicalWavesKeepTheirAmplitude(String settings) {
        try (Headless pond = Rig.open(POND.with("water.solver=physical").plus(change(CHANGE_SECONDS, settings)))) {
            assertThat(meanSquare(pond, 1, 1)).isCloseTo(MEAN_SQUARE, withinPercentage(10));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "water.grid=[99,81]",
                "water.solver=physical water.depth=0.01",
                "water.steps_per_tick=3 water.size=[3,3]"
            })
    void classicWavesKeepTheirAmplitude(String settings) {
        try (Headless pond = Rig.open(POND.plus(change(1.5, settings)))) {
            double before = meanSquare(pond, 0.5, 0.9);
            assertThat(meanSquare(pond, 2, 1)).isCloseTo(before, withinPercentage(10));
        }
    }

    /** Where the same motion would lift higher waves, the basin gives some of it up. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "tick_rate=200",
                "water.depth=0.002",
                "water.size=[8,5]",
                "water.grid=[90,70]",
                "water.solver=physical"
            })
    void basinWavesNeverGain(String settings) {
        try (Headless pond = Rig.open(POND.with("water.solver=basin").plus(change(CHANGE_SECONDS, settings)))) {
            assertThat(meanSquare(pond, 1, 1) / MEAN_SQUARE).isBetween(0.45, 1.1);
        }
    }

    /** The phases carry over too, so waves go on the way that they were going. */
    @Test
    void aChangeOfTickRateOrGridLeavesTheSameWaves() {
        Scene physical = POND.with("water.solver=physical");
        double[] expected = Fields.doubles(Rig.heights(physical, 1));
        Fields.assertClose(Rig.heights(physical.plus(change(CHANGE_SECONDS, "tick_rate=600")), 1), expected, 3e-3);
        Scene regridded =
                physical.plus(change(CHANGE_SECONDS, "water.grid=[128,128]"), change(0.75, "water.grid=[64,64]"));
        Fields.assertClose(Rig.heights(regridded, 1), expected, 0.04);
    }

    @Test
    void aChangeOfKernelChangesNoBit() {
        Scene scene = Rig.with(POND, "water.grid=[70,50]", "water.damping=0.99", "water.outline=lake");
        Scene changed = scene.plus(change(0.2, "water.kernel=plain"), change(0.4, "water.kernel=auto"));
        assertThat(Rig.heights(changed, 0.6).metres())
                .containsExactly(Rig.heights(scene, 0.6).metres());
    }

    /** Every third tick, among shores and in open water. */
    @ParameterizedTest
    @CsvSource({
        "rectangle, water.depth=0.001, water.depth=5",
        "lake, water.solver=basin water.depth=0.002, water.depth=2 tick_rate=45",
        "lake, water.depth=0.001 tick_rate=200, water.depth=5 tick_rate=20",
        "rectangle, water.outline=lake water.edges=absorb, water.outline=rectangle water.edges=reflect",
        "rectangle, water.gravity=0 water.surface_tension=0 water.viscosity=0.001, water.gravity=50 water.viscosity=0"
    })
    void changesBackAndForthBuildNothingUp(String outline, String first, String second) {
        Scene scene = Rig.with(POND, "water.solver=physical", "water.outline=" + outline)
                .plus(IntStream.range(1, 30)
                        .mapToObj(i -> change(i * 0.05, i % 2 == 0 ? first : second))
                        .toList());
        try (Headless pond = Rig.open(scene)) {
            assertThat(meanSquare(pond, 1.5, 0.5)).isPositive().isLessThan(1.1 * MEAN_SQUARE);
        }
    }

    @ParameterizedTest
    @CsvSource({"classic, physical", "physical, classic"})
    void aChangeOfSolverAmongShoresAddsNothing(String from, String to) {
        Scene lake = Rig.with(POND, "water.outline=lake", "water.solver=" + from);
        try (Headless pond = Rig.open(lake.plus(change(1, "water.solver=" + to)))) {
            double before = meanSquare(pond, 0.7, 0.28);
            assertThat(meanSquare(pond, 1, 0.5) / before).isBetween(0.3, 1.1);
            assertThat(pond.heights().get(0, 0)).isZero();
        }
    }

    /** The rule alone would lift the level by the drop's volume in every step. The waves on it are the rule's own. */
    @ParameterizedTest
    @EnumSource
    void withoutDampingTheClassicLevelStaysAtZero(Water.Kernel kernel) {
        Scene scene = Rig.scene("water.grid=[50,37]", "water.damping=1", "water.steps_per_tick=3")
                .with(Water.KERNEL, kernel)
                .plus(new Drop(0, new Vec2(0.3, 0.4), 0.1, 0.01, Drop.Shape.CONE));
        double[] expected = ClassicReference.play(scene, 120);
        double level = Arrays.stream(expected).average().orElseThrow();
        assertThat(level).isGreaterThan(0.01);
        Arrays.setAll(expected, i -> expected[i] - level);
        Fields.assertClose(Rig.heights(scene, 2), expected, 1e-3);
    }

    static Change change(double time, String settings) {
        return new Change(time, Rig.scene(settings.split(" ")), false);
    }

    /** Of the heights, over all cells and twenty moments. */
    static double meanSquare(Headless pond, double from, double seconds) {
        double sum = 0;
        for (int i = 0; i < 20; i++) {
            Heights heights = pond.advanceTo(from + i * seconds / 20).heights();
            sum += Fields.energy(heights) / heights.metres().length;
        }
        return sum / 20;
    }
}
