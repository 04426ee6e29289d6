package dev.ripplewing.ripple;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.media.Heights;
import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Stroke;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.sim.RippleSettings;
import dev.ripplewing.testing.Fields;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import dev.ripplewing.view.ShoreMap;
import dev.ripplewing.view.Std140;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Splats narrower than a cell, on water that does not move. The cells are 1/64 m across and 1/32 m down. */
@GpuTest
class SmallSplatsTest {
    private static final Scene FROZEN = Rig.scene(
            "water.solver=physical",
            "water.grid=[64,64]",
            "water.size=[1,2]",
            "water.gravity=0",
            "water.surface_tension=0",
            "water.viscosity=0",
            "tick_rate=1000");
    private static final double CELL_AREA = 2.0 / (64 * 64);
    private static final double HEIGHT = 0.01;

    /** On a cell's centre, on a corner, and in between. Each has a third of the water to itself. */
    private static final List<Vec2> PLACES =
            List.of(new Vec2(31.5 / 64, 10.5 / 64), new Vec2(0.5, 0.5), new Vec2(0.317, 0.842));

    @ParameterizedTest
    @CsvSource({"GAUSSIAN, 0.0001, 1", "GAUSSIAN, 0.02, 1", "CONE, 0.004, 3", "CONE, 0.03, 3"})
    void aDropKeepsItsVolume(Drop.Shape shape, double radius, double divisor) {
        Heights heights = drop(shape, radius);
        for (int third = 0; third < 3; third++) {
            assertThat(volume(heights, third, it -> it))
                    .isCloseTo(Math.PI * radius * radius * HEIGHT / divisor, withinPercentage(0.1));
        }
    }

    /** The hollow holds pi r^2 h / e, and the rim as much. */
    @ParameterizedTest
    @ValueSource(doubles = {0.0001, 0.02})
    void aCraterHasItsHollowAndLeavesTheLevel(double radius) {
        Heights heights = drop(Drop.Shape.CRATER, radius);
        double hollow = Math.PI * radius * radius * HEIGHT / Math.E;
        for (int third = 0; third < 3; third++) {
            assertThat(volume(heights, third, it -> Math.max(0, -it))).isCloseTo(hollow, withinPercentage(15));
            assertThat(volume(heights, third, it -> it)).isCloseTo(0, within(0.01 * hollow));
        }
    }

    /** Across the line the profile is exp(-y^2 / 4) - 2 exp(-y^2), in radii: its trough holds 1.14 r h a metre. */
    @Test
    void aStrokeHasItsTroughAndLeavesTheLevel() {
        Heights heights = Rig.heights(
                FROZEN.plus(new Stroke(0, 0, new Vec2(0.1, 0.5), new Vec2(0.9, 0.5), 0.001, HEIGHT)), 0.001);
        double trough = 1.14 * 0.001 * HEIGHT * 0.8;
        assertThat(volume(heights, 1, it -> Math.max(0, -it))).isCloseTo(trough, withinPercentage(15));
        assertThat(volume(heights, 1, it -> it)).isCloseTo(0, within(0.01 * trough));
    }

    /** As butterflies make them, with a tile's border through all three. */
    @Test
    void touchesThatOverlapAddUpAsCratersDo() {
        List<Drop> craters = DoubleStream.of(0.004, 0.04, 0.06)
                .mapToObj(radius -> new Drop(0, new Vec2(0.47 + radius, 0.5), radius, HEIGHT, Drop.Shape.CRATER))
                .toList();
        try (Gpu gpu = Rig.gpu()) {
            Heights touched = gpu.fetch((owner, cmd) -> {
                Buffer slots = new Buffer(owner, cmd.device(), 32 * 4 * Float.BYTES, Buffer.Access.GPU_ONLY);
                Transfers.upload(cmd, slots, out -> {
                    out.put(new byte[(32 - craters.size()) * 4 * Float.BYTES]);
                    craters.forEach(it -> Std140.put(out, it.at())
                            .putFloat((float) it.radius())
                            .putFloat((float) HEIGHT));
                });
                ShoreMap open = ShoreMap.openWater(owner, cmd, FROZEN.get(Water.SIZE));
                Ripples ripples = new Ripples(owner, cmd, RippleSettings.parameters(FROZEN), open);
                ripples.tick(cmd, new SplatBatch(), List.of(slots));
                return ripples.download(owner, cmd);
            });
            Fields.assertClose(touched, Fields.doubles(Rig.heights(FROZEN.plus(craters), 0.001)), 1e-4);
        }
    }

    private static Heights drop(Drop.Shape shape, double radius) {
        return Rig.heights(
                FROZEN.plus(PLACES.stream()
                        .map(at -> new Drop(0, at, radius, HEIGHT, shape))
                        .toList()),
                0.001);
    }

    private static double volume(Heights heights, int third, DoubleUnaryOperator part) {
        return Arrays.stream(Fields.doubles(heights), 64 * (64 * third / 3), 64 * (64 * (third + 1) / 3))
                        .map(part)
                        .sum()
                * CELL_AREA;
    }
}
