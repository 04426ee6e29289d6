package dev.ripplewing.ripple;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ripplewing.media.HeightMaps;
import dev.ripplewing.media.Heights;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.ImageDrop;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.testing.Fields;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Pictures;
import dev.ripplewing.testing.Rig;
import java.nio.file.Path;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@GpuTest
class WrapTest {
    private static final int WIDTH = 128;
    private static final int HEIGHT = 64;

    /** Water that wraps has no special place: a drop on a corner gives the waves of one in the middle, shifted. */
    @ParameterizedTest
    @ValueSource(strings = {"classic", "physical"})
    void aDropOnACornerIsLikeAnyOther(String solver) {
        Heights middle = Rig.heights(pond(solver).plus(drop(0.5, 0.5)), 2);
        double[] shifted = IntStream.range(0, WIDTH * HEIGHT)
                .mapToDouble(i -> middle.get((i % WIDTH + WIDTH / 2 - 2) % WIDTH, (i / WIDTH + HEIGHT / 2) % HEIGHT))
                .toArray();
        Fields.assertClose(Rig.heights(pond(solver).plus(drop(2.0 / WIDTH, 1)), 2), shifted, 1e-3);
    }

    /** A drop in the middle meets its own image at the edges, whether they reflect it or let it through. */
    @Test
    void physicalWavesKeepTheirSpeed() {
        Scene scene = pond("physical").plus(drop(0.5, 0.5));
        Fields.assertClose(
                Rig.heights(scene, 2), Fields.doubles(Rig.heights(scene.with("water.edges=reflect"), 2)), 1e-3);
    }

    @ParameterizedTest
    @ValueSource(ints = {200, 90_000})
    void aNormalMapOfRainHasNoSeam(int rate) {
        Heights heights = Rig.heights(
                Rig.with(pond("physical"), "rain.rate=" + rate, "rain.radius=0.03", "rain.height=0.001"), 0.2);
        Pixels map = HeightMaps.normals(
                HeightMaps.resized(heights, new Size(90, 50), true), new Vec2(2, 1), 1, HeightMaps.Green.UP, true);
        IntUnaryOperator step = x -> IntStream.range(0, 50)
                .map(y -> Math.abs(map.get(x, y, 0) - map.get((x + 1) % 90, y, 0)))
                .sum();
        assertThat(step.applyAsInt(89))
                .isPositive()
                .isLessThanOrEqualTo(IntStream.range(0, 89).map(step).max().orElseThrow());
    }

    @Test
    void aDropTakesThePicturesShapeAndVolume(@TempDir Path folder) {
        // White in its top left quarter. With no gravity the water keeps the shape.
        Path image = Pictures.save(
                        folder.resolve("p.png"),
                        Pictures.paint(200, 100, (x, y, channel) -> x < 100 && y < 50 ? 255 : 0))
                .orElseThrow();
        Scene still = Rig.with(pond("physical"), "water.gravity=0", "water.surface_tension=0");
        Heights heights = Rig.heights(still.plus(new ImageDrop(0, new Vec2(0.1, 0.5), 0.4, 0.01, image)), 1 / 60.0);
        assertThat(Fields.mean(heights) * 2).isCloseTo(0.4 * 0.2 * 0.01, withinPercentage(2));
        assertThat(heights.get(3, 25)).isCloseTo(0.01f, withinPercentage(1));
        assertThat(heights.get(WIDTH - 5, 25)).isCloseTo(0.01f, withinPercentage(1));
        assertThat(heights.get(3, 39)).isCloseTo(0, within(1e-5f));
    }

    private static Scene pond(String solver) {
        return Rig.scene("water.solver=" + solver, "water.edges=wrap", "water.grid=[128,64]", "water.size=[2,1]");
    }

    private static Drop drop(double u, double v) {
        return new Drop(0, new Vec2(u, v), 0.04, 0.005, Drop.Shape.CRATER);
    }
}
