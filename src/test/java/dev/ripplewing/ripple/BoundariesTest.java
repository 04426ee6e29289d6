package dev.ripplewing.ripple;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.media.Heights;
import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Stroke;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.testing.Fields;
import dev.ripplewing.testing.Figures;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Pictures;
import dev.ripplewing.testing.Rig;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Edges and shores, under both solvers. */
@GpuTest
class BoundariesTest {
    @TempDir
    Path folder;

    /** A Gaussian holds the longest waves, which are the hardest to absorb. A crater holds short ones. */
    @ParameterizedTest
    @CsvSource({"PHYSICAL, GAUSSIAN", "CLASSIC, GAUSSIAN", "CLASSIC, CRATER"})
    void absorbingEdgesEmptyThePond(Water.Solver solver, Drop.Shape shape) {
        Scene scene = pond(solver, 128, 128)
                .with(Water.STEPS_PER_TICK, 4)
                .plus(new Drop(0, new Vec2(0.4, 0.55), 0.02, 0.005, shape));
        double kept = Fields.energy(Rig.heights(scene, 5));
        double left = Fields.energy(Rig.heights(scene.with(Water.EDGES, Water.Edges.ABSORB), 5));
        Figures.assertUnder(solver + " " + shape + ", share of energy that absorbing edges leave", left / kept, 0.02);
    }

    @ParameterizedTest
    @CsvSource({"CLASSIC, 256", "PHYSICAL, 128", "PHYSICAL, 256"})
    void aWallOfSixteenCellsHoldsTheWavesBack(Water.Solver solver, int cells) {
        Scene scene = withLand(pond(solver, cells, cells), (u, v) -> Math.abs(u - 0.5) < 8.0 / cells)
                .plus(drop(0.25, 0.5));
        Heights heights = Rig.heights(scene, 3);
        double through = Fields.energy(heights, (u, v) -> u > 0.5) / Fields.energy(heights);
        Figures.assertUnder(solver + " " + cells + ", share of energy beyond a wall", through, 0.01);
    }

    /** An edge acts as a mirror: the pond behaves as half of one twice as wide, with the drop's image in it. */
    @ParameterizedTest
    @EnumSource
    void reflectingEdgesSendWavesBackAndNoneWrapsRound(Water.Solver solver) {
        Heights heights =
                Rig.heights(pond(solver, 128, 64).with("water.size=[2,1]").plus(drop(0.05, 0.4)), 1);
        Heights doubled =
                Rig.heights(pond(solver, 256, 64).with("water.size=[4,1]").plus(drop(0.525, 0.4), drop(0.475, 0.4)), 1);
        Fields.assertClose(
                heights,
                IntStream.range(0, 128 * 64)
                        .mapToDouble(i -> doubled.get(128 + i % 128, i / 128))
                        .toArray(),
                solver == Water.Solver.BASIN ? 0.02 : 1e-3); // the basin's coarse levels differ between the two grids
        double far = Fields.energy(heights, (u, v) -> u > 0.75) / Fields.energy(heights);
        Figures.assertUnder(solver + ", share of energy at the far side", far, 1e-4);
    }

    @ParameterizedTest
    @CsvSource({"1, reflect", "1, absorb", "7, reflect", "18, absorb"})
    void theTunedKernelEqualsThePlainOneAmongIslands(int steps, String edges) {
        Scene scene = withLand(
                        pond(Water.Solver.CLASSIC, 131, 150), (u, v) -> Math.sin(17 * u) * Math.cos(13 * v) > 0.6)
                .with(Water.STEPS_PER_TICK, steps)
                .with("water.edges=" + edges)
                .with("rain.rate=300");
        double[] plain = Fields.doubles(Rig.heights(scene.with(Water.KERNEL, Water.Kernel.PLAIN), 0.3));
        Fields.assertClose(Rig.heights(scene, 0.3), plain, 1e-5);
    }

    @ParameterizedTest
    @EnumSource
    void landStaysFlatAndADropOnItDoesNothing(Water.Solver solver) {
        Fields.Region island = (u, v) -> Math.hypot(u - 0.3, v - 0.6) < 0.15;
        Scene scene = withLand(pond(solver, 64, 64), island);
        assertThat(Fields.peak(Rig.heights(scene.plus(drop(0.3, 0.6), drop(0.43, 0.6)), 0.5)))
                .isZero();

        Heights stroked =
                Rig.heights(scene.plus(new Stroke(0, 0.5, new Vec2(0, 0.6), new Vec2(1, 0.6), 0.03, 0.005)), 1);
        assertThat(Fields.energy(stroked)).isPositive();
        // In the basin, a cell that the shore crosses is partly water.
        double dry = solver == Water.Solver.BASIN ? 0.15 - 1.0 / 64 : 0.15;
        assertThat(Fields.energy(stroked, (u, v) -> Math.hypot(u - 0.3, v - 0.6) < dry))
                .isZero();
    }

    private static Scene pond(Water.Solver solver, int width, int height) {
        return Rig.scene("water.damping=0.999").with(Water.SOLVER, solver).with(Water.GRID, new Size(width, height));
    }

    private Scene withLand(Scene scene, Fields.Region land) {
        int width = scene.get(Water.GRID).width();
        int height = scene.get(Water.GRID).height();
        Pictures.Paint mask = (x, y, channel) -> land.holds((x + 0.5) / width, (y + 0.5) / height) ? 0 : 255;
        return scene.with(Water.SHORE, Pictures.save(folder.resolve("shore.png"), Pictures.paint(width, height, mask)));
    }

    private static Drop drop(double u, double v) {
        return new Drop(0, new Vec2(u, v), 0.03, 0.005, Drop.Shape.GAUSSIAN);
    }
}
