package dev.ripplewing.basin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.scene.Obstacle;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.testing.Figures;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Plot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Plane waves that meet slopes and posts, against linear theory. Cells are a centimetre. */
@GpuTest
class ScatteringTest {
    @RegisterExtension
    static final Lab LAB = new Lab();

    private static final double G = 9.81;
    private static final double AMPLITUDE = 1e-3;
    private static final int TICKS_A_PERIOD = 16;

    @Test
    void aWaveGrowsAsItRunsUpASlope() {
        double hertz = 1.3;
        DoubleUnaryOperator depth = x -> 0.04 - 0.035 * Math.max(0, Math.min((x - 1) / 3, 1));
        Vector2d[] waves = steady(paddled(480, 8, Lab.bed(480, 8, (x, y) -> depth.applyAsDouble(x)), hertz), 22);
        double[] metres =
                IntStream.range(0, 60).mapToDouble(i -> 1.005 + 0.05 * i).toArray();
        double[] theory = Arrays.stream(metres)
                .map(x -> Math.sqrt(groupSpeed(hertz, 0.04) / groupSpeed(hertz, depth.applyAsDouble(x))))
                .toArray();
        double[] measured = Arrays.stream(metres)
                .map(x -> waves[4 * 480 + (int) (100 * x)].length() / AMPLITUDE)
                .toArray();
        Plot.save(
                "basin-shoaling",
                "metres; the depth falls from 40 to 5 mm",
                "Amplitude over the source's",
                metres,
                theory,
                measured);
        Figures.assertUnder(
                "shoaling",
                IntStream.range(0, 60)
                        .mapToDouble(i -> Math.abs(measured[i] / theory[i] - 1))
                        .max()
                        .orElseThrow(),
                0.05);
    }

    @Test
    void aWaveBendsAsSnellSays() {
        double hertz = 3.5;
        double slant = Math.toRadians(35);
        int width = 160;
        DoubleBinaryOperator depth = (x, y) -> {
            double up = ((x - 0.7) * Math.cos(slant) + (y - 0.6) * Math.sin(slant)) / 0.2 + 0.5;
            return 0.04 - 0.032 * Math.max(0, Math.min(up, 1));
        };
        Vector2d[] waves = steady(paddled(width, 144, Lab.bed(width, 144, depth), hertz), 16);
        Vector2d alongX = new Vector2d();
        Vector2d alongY = new Vector2d();
        for (int y = 62; y < 92; y++) {
            for (int x = 85; x < 110; x++) {
                alongX.add(over(waves[y * width + x + 1], waves[y * width + x]));
                alongY.add(over(waves[(y + 1) * width + x], waves[y * width + x]));
            }
        }
        double heading = Math.atan2(Math.atan2(alongY.y, alongY.x), Math.atan2(alongX.y, alongX.x));
        double expected = slant - Math.asin(Math.sin(slant) * wavenumber(hertz, 0.04) / wavenumber(hertz, 0.008));
        assertThat(Math.toDegrees(expected)).isGreaterThan(12);
        Figures.assertUnder("refraction, degrees", Math.abs(Math.toDegrees(heading - expected)), 2);
    }

    @Test
    void aPostScattersAsMacCamyAndFuchsFound() {
        int width = 224;
        int height = 208;
        double radius = 0.1;
        double k = 2 * Math.PI / 0.32;
        double hertz = Math.sqrt(G * k * Math.tanh(k * 0.12)) / (2 * Math.PI);
        Tank tank = paddled(width, height, Bed.flat(0.12), hertz);
        tank.place(new Obstacle.Circle(new Vec2(0.5, 0.5), radius));
        Vector2d[] waves = steady(tank, 13);
        List<Vector2d> factors = IntStream.range(0, 16)
                .mapToObj(m -> {
                    Vector2d slope = hankel(m + 1, k * radius).negate().fma(m / (k * radius), hankel(m, k * radius));
                    return over(new Vector2d(slope.x, 0), slope);
                })
                .toList();
        DoubleBinaryOperator theory = (x, y) -> {
            double kr = k * Math.hypot(x, y);
            Vector2d sum = new Vector2d(Math.cos(k * x), Math.sin(k * x));
            for (int m = 0; m < 9; m++) {
                Vector2d power = new Vector2d(Math.cos(m * Math.PI / 2), Math.sin(m * Math.PI / 2));
                sum.fma(
                        -(m == 0 ? 1 : 2) * Math.cos(m * Math.atan2(y, x)),
                        times(power, times(factors.get(m), hankel(m, kr))));
            }
            return sum.length();
        };
        List<double[]> axis = new ArrayList<>();
        DoubleSummaryStatistics squares = new DoubleSummaryStatistics();
        for (int row = height / 2 - 48; row < height / 2 + 48; row += 3) {
            for (int column = width / 2 - 48; column < width / 2 + 48; column += row == height / 2 ? 1 : 3) {
                double x = (column + 0.5 - width / 2.0) / 100;
                double y = (row + 0.5 - height / 2.0) / 100;
                if (Math.hypot(x, y) > radius + 0.01) {
                    double[] point = {x, theory.applyAsDouble(x, y), waves[row * width + column].length() / AMPLITUDE};
                    squares.accept(Math.pow(point[2] - point[1], 2));
                    if (row == height / 2) {
                        axis.add(point);
                    }
                }
            }
        }
        IntFunction<double[]> part =
                i -> axis.stream().mapToDouble(point -> point[i]).toArray();
        Plot.save(
                "basin-post",
                "metres from a post of radius 0.1; waves come from the left",
                "Amplitude over the source's",
                part.apply(0),
                part.apply(1),
                part.apply(2));
        Figures.assertUnder("a post, RMS", Math.sqrt(squares.getAverage()), 0.05);
    }

    /** With a line source across it, just clear of the absorbing edge. */
    private static Tank paddled(int width, int height, Bed bed, double hertz) {
        Tank tank = LAB.tank(Lab.spec(width, height, bed, true, 1 / hertz / TICKS_A_PERIOD));
        tank.sources = List.of(new Source(
                new Vec2(0.15, 0), new Vec2(0.15, 1), 0.02, hertz, AMPLITUDE, 0, 0, Double.POSITIVE_INFINITY));
        return tank;
    }

    private static Vector2d[] steady(Tank tank, int periods) {
        tank.tick(periods * TICKS_A_PERIOD);
        return tank.amplitudes(TICKS_A_PERIOD);
    }

    private static double wavenumber(double hertz, double depth) {
        double deep = Math.pow(2 * Math.PI * hertz, 2) / G;
        double k = deep;
        for (int i = 0; i < 100; i++) {
            k = Math.sqrt(k * deep / Math.tanh(k * depth));
        }
        return k;
    }

    private static double groupSpeed(double hertz, double depth) {
        double k = wavenumber(hertz, depth);
        return Math.PI * hertz / k * (1 + 2 * k * depth / Math.sinh(2 * k * depth));
    }

    private static Vector2d hankel(int order, double x) {
        return new Vector2d(Bessel.j(order, x), Bessel.y(order, x));
    }

    private static Vector2d times(Vector2d a, Vector2d b) {
        return new Vector2d(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
    }

    private static Vector2d over(Vector2d a, Vector2d b) {
        return times(a, new Vector2d(b.x, -b.y)).div(b.lengthSquared());
    }
}
