package dev.ripplewing.ripple;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.GpuException;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.media.Heights;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.sim.RippleSimulation;
import dev.ripplewing.sim.World;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import java.nio.ShortBuffer;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is read from the field: normals, measured heights, and the report of heights that are not finite. */
@GpuTest
class SurfaceMapsTest {
    private static final Size GRID = new Size(128, 64);
    private static final Scene POND =
            Rig.scene("water.size=[1,2]", "water.relief=3").with(Water.GRID, GRID);

    /** The hill is 0.05 exp(-(x^2 + z^2) / 0.09) on cells that are not square, and is drawn three times as high. */
    @Test
    void normalsAndMeasuredHeightsAreThoseOfTheory() {
        try (Gpu gpu = Rig.gpu()) {
            RippleSimulation water = flooded(gpu, POND, cell -> hill(place(cell)));
            float[] measured = new float[1];
            ShortBuffer normals = gpu.fetch((owner, cmd) -> {
                water.measure(cmd, List.of(new Vec2(0.7, 0.4)), measured);
                Buffer copy = Transfers.download(owner, cmd, water.maps().normals(cmd));
                return () -> ShortBuffer.allocate(4 * (int) GRID.area())
                        .put(copy.read().asShortBuffer());
            });
            assertThat((double) measured[0]).isCloseTo(3 * hill(new Vec2(0.2, -0.2)), withinPercentage(0.5));
            for (int cell = 0; cell < GRID.area(); cell++) {
                if (cell % 128 == 0 || cell % 128 == 127) {
                    continue; // an edge is a mirror, and the hill is not flat there
                }
                Vec2 at = place(cell);
                double fall = 3 * 2 / 0.09 * hill(at);
                Vector3d normal = new Vector3d(fall * at.x(), 1, fall * at.y()).normalize();
                for (int axis = 0; axis < 3; axis++) {
                    assertThat(fromHalf(normals.get(4 * cell + axis))).isCloseTo(normal.get(axis), within(0.005));
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"classic, NaN", "physical, Infinity"})
    void aHeightThatIsNotFiniteIsAnErrorHoweverItIsRead(String solver, double height) {
        try (Gpu gpu = Rig.gpu()) {
            RippleSimulation water =
                    flooded(gpu, POND.with("water.solver=" + solver), cell -> cell == 1000 ? height : 0);
            assertThatThrownBy(() -> gpu.fetch(water::download))
                    .isInstanceOf(GpuException.class)
                    .hasMessageContaining("no longer finite");

            gpu.frames().record(water::surface);
            assertThatCode(water::checkFinite)
                    .as("before the frame is waited for")
                    .doesNotThrowAnyException();
            gpu.frames().finish();
            assertThatThrownBy(water::checkFinite).hasMessageContaining("no longer finite");
            assertThatThrownBy(() -> gpu.run(cmd -> water.ripples(cmd).tick(cmd, new SplatBatch(), List.of())))
                    .hasMessageContaining("no longer finite");
        }
    }

    private static RippleSimulation flooded(Gpu gpu, Scene scene, IntToDoubleFunction height) {
        float[] metres = new float[(int) GRID.area()];
        IntStream.range(0, metres.length).forEach(cell -> metres[cell] = (float) height.applyAsDouble(cell));
        RippleSimulation water = new World(gpu.owner(), scene).ripples();
        gpu.run(cmd ->
                water.ripples(cmd).solver().field().upload(cmd, new Heights(GRID.width(), GRID.height(), metres)));
        return water;
    }

    /** Metres along x and z from the middle. */
    private static Vec2 place(int cell) {
        return new Vec2((cell % 128 + 0.5) / 128 - 0.5, (Math.floorDiv(cell, 128) + 0.5) / 32 - 1);
    }

    private static double hill(Vec2 at) {
        return 0.05 * Math.exp(-(at.x() * at.x() + at.y() * at.y()) / 0.09);
    }

    /** A finite 16-bit float. */
    private static double fromHalf(short bits) {
        int exponent = (bits >> 10) & 31;
        double magnitude = Math.scalb((bits & 1023) + (exponent == 0 ? 0.0 : 1024), Math.max(exponent, 1) - 25);
        return bits < 0 ? -magnitude : magnitude;
    }
}
