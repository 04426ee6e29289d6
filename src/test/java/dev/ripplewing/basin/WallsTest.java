package dev.ripplewing.basin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ripplewing.scene.Obstacle;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.testing.Figures;
import dev.ripplewing.testing.GpuTest;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Walls, land and edges. Cells are a centimetre. */
@GpuTest
class WallsTest {
    @RegisterExtension
    static final Lab LAB = new Lab();

    @ParameterizedTest
    @ValueSource(doubles = {0.015, 0})
    void aSlantedWallLeaksNothingAndTheVolumeIsKept(double thickness) {
        Tank tank = LAB.tank(Lab.spec(61, 47, Bed.flat(0.2)));
        tank.place(new Obstacle.Wall(new Vec2(0.3, -0.1), new Vec2(0.8, 1.1), thickness));
        tank.load(tank.field((x, y) -> Math.hypot(x - 0.15, y - 0.3) < 0.08 ? 0.01 : 0));
        double volume = tank.volume();
        tank.tick(120);
        float[] beyond = tank.field((x, y) -> x / 0.61 > 0.3 + 0.5 * (y / 0.47 + 0.1) / 1.2 + 0.03 ? 1 : 0);
        float[] heights = tank.heights();
        assertThat(IntStream.range(0, heights.length)
                        .filter(i -> beyond[i] > 0)
                        .mapToDouble(i -> Math.abs(heights[i]))
                        .max()
                        .orElseThrow())
                .isZero();
        Figures.assertUnder("volume behind a wall", Math.abs(tank.volume() / volume - 1), 1e-4);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 60, 2000})
    void energyNeverGrowsOverARandomBedAtAnyTickRate(double rate) {
        var random = new SplittableRandom(3);
        Bed bed = Lab.bed(33, 29, (x, y) -> random.nextDouble() < 0.3 ? 0 : Math.pow(10, random.nextDouble(-4, 1)));
        Tank tank = LAB.tank(Lab.spec(33, 29, bed, false, 1 / rate));
        tank.load(tank.field((x, y) -> random.nextDouble(-1e-3, 1e-3)));
        // The water starts at rest, so all its energy is in its heights.
        double start = tank.dot(tank.heights(), tank.heights());
        for (int round = 0; round < 8; round++) {
            tank.tick(rate == 1 ? 1 : 25);
            assertThat(tank.dot(tank.heights(), tank.heights())).isBetween(0.1 * start, 1.0001 * start);
        }
    }

    @Test
    void aMovingWallPushesTheWaveThatAPistonMakes() {
        double depth = 0.02;
        double speed = 0.02;
        Tank tank = LAB.tank(Lab.spec(160, 8, Bed.flat(depth)));
        for (int tick = 0; tick <= 90; tick++) {
            double u = (0.8 + speed * tick / 60) / 1.6;
            tank.place(new Obstacle.Wall(new Vec2(u, -1), new Vec2(u, 2), 0.05));
            tank.tick(1);
        }
        float[] heights = tank.heights();
        double expected = speed * Math.sqrt(depth / 9.81);
        assertThat(IntStream.range(92, 112)
                        .mapToDouble(i -> heights[4 * 160 + i])
                        .average()
                        .orElseThrow())
                .isCloseTo(expected, withinPercentage(8));
        assertThat(IntStream.range(50, 70)
                        .mapToDouble(i -> heights[4 * 160 + i])
                        .average()
                        .orElseThrow())
                .isCloseTo(-expected, withinPercentage(8));
    }

    @Test
    void absorbingEdgesTakeUpARing() {
        Tank tank = LAB.tank(Lab.spec(64, 64, Bed.flat(0.05), true, 1 / 60.0));
        tank.load(tank.field((x, y) -> {
            double squared = (Math.pow(x - 0.32, 2) + Math.pow(y - 0.32, 2)) / 0.0016;
            return 0.01 * (squared - 1) * Math.exp(-squared);
        }));
        double start = tank.dot(tank.heights(), tank.heights());
        tank.tick(200);
        Figures.assertUnder("energy left by absorbing edges", tank.dot(tank.heights(), tank.heights()) / start, 0.02);
    }
}
