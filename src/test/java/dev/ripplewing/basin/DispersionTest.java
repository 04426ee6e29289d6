package dev.ripplewing.basin;

import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.testing.Figures;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Plot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Free waves against linear theory. Cells are a centimetre. */
@GpuTest
class DispersionTest {
    @RegisterExtension
    static final Lab LAB = new Lab();

    private static final double G = 9.81;

    @Test
    void phaseSpeedFromShallowToDeepInEveryDirection() {
        int side = 48;
        // Half waves along x and y: 8 to 48 cells a wave, at 0 to 90 degrees.
        int[][] modes = {{12, 0}, {0, 12}, {8, 8}, {11, 4}, {6, 0}, {4, 4}, {2, 5}, {3, 0}, {2, 0}};
        List<double[]> points = new ArrayList<>();
        for (double depth : new double[] {0.003, 0.015, 0.05, 0.3}) {
            Tank tank = LAB.tank(Lab.spec(side, side, Bed.flat(depth)));
            for (int[] mode : modes) {
                double kx = Math.PI * mode[0] / (0.01 * side);
                double ky = Math.PI * mode[1] / (0.01 * side);
                double k = Math.hypot(kx, ky);
                double omega =
                        tank.angularFrequency(tank.field((x, y) -> 1e-3 * Math.cos(kx * x) * Math.cos(ky * y)), 2);
                points.add(
                        new double[] {Math.log10(k * depth), Math.sqrt(Math.tanh(k * depth)), omega / Math.sqrt(G * k)
                        });
            }
        }
        points.sort(Comparator.comparingDouble(point -> point[0]));
        Plot.save(
                "basin-speed",
                "log10 (wavenumber × depth)",
                "Phase speed over that of deep water",
                column(points, 0),
                column(points, 1),
                column(points, 2));
        Figures.assertUnder(
                "phase speed",
                points.stream()
                        .mapToDouble(it -> Math.abs(it[2] / it[1] - 1))
                        .max()
                        .orElseThrow(),
                0.02);
    }

    @Test
    void surfaceTensionSpeedsUpShortWaves() {
        Tank tank = LAB.tank(
                new BasinSpec(new Size(40, 8), new Vec2(0.04, 0.008), Bed.flat(0.01), Tank.WATER, false, 1 / 600.0));
        double k = 2 * Math.PI / 0.01;
        double expected = Math.sqrt((G * k + 0.0728 / 998 * k * k * k) * Math.tanh(k * 0.01));
        double omega = tank.angularFrequency(tank.field((x, y) -> 1e-5 * Math.cos(k * x)), 4);
        Figures.assertUnder("speed of a capillary wave", Math.abs(omega / expected - 1), 0.02);
    }

    @Test
    void viscosityDampsAsLambSays() {
        double viscosity = 2e-4;
        double k = 2 * Math.PI / 0.16;
        double period = 2 * Math.PI / Math.sqrt(G * k * Math.tanh(k * 0.1));
        Tank tank = LAB.tank(new BasinSpec(
                new Size(32, 8), new Vec2(0.32, 0.08), Bed.flat(0.1), new Liquid(G, 0, viscosity), false, period / 20));
        tank.load(tank.field((x, y) -> 1e-3 * Math.cos(k * x)));
        double first = tank.amplitudes(20)[0].length();
        tank.tick(60);
        double rate = Math.log(first / tank.amplitudes(20)[0].length()) / (4 * period);
        Figures.assertUnder("viscous decay", Math.abs(rate / (2 * viscosity * k * k) - 1), 0.05);
    }

    @Test
    void aDropFollowsTheCauchyPoissonIntegral() {
        double radius = 0.06;
        double depth = 0.13;
        // A quarter of the water is enough, as the edges are mirrors.
        Tank tank = LAB.tank(Lab.spec(128, 128, Bed.flat(depth)));
        tank.load(tank.field((x, y) -> Math.exp(-(x * x + y * y) / (radius * radius))));
        tank.tick(60);
        double[] byHalfCell = IntStream.range(0, 400)
                .mapToDouble(i -> Bessel.integral(
                        8 / radius,
                        k -> radius
                                * radius
                                / 2
                                * Math.exp(-k * k * radius * radius / 4)
                                * Math.cos(Math.sqrt(G * k * Math.tanh(k * depth)) * tank.seconds())
                                * Bessel.j(0, k * i / 200)
                                * k))
                .toArray();
        float[] theory = tank.field((x, y) -> {
            double at = 200 * Math.hypot(x, y);
            return byHalfCell[(int) at] + (byHalfCell[(int) at + 1] - byHalfCell[(int) at]) * (at % 1);
        });
        float[] heights = tank.heights();
        float[] error = new float[heights.length];
        IntStream.range(0, error.length).forEach(i -> error[i] = heights[i] - theory[i]);
        Plot.save(
                "basin-drop",
                "metres from the drop",
                "Height after 1 s, over the drop's own",
                IntStream.range(0, 110).mapToDouble(i -> (i + 0.5) / 100).toArray(),
                IntStream.range(0, 110).mapToDouble(i -> theory[i]).toArray(),
                IntStream.range(0, 110).mapToDouble(i -> heights[i]).toArray());
        Figures.assertUnder("a drop, L2", Math.sqrt(tank.dot(error, error) / tank.dot(theory, theory)), 0.06);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.03, 0.12})
    void aRoundBasinSloshesAtTheZerosOfBesselsDerivative(double depth) {
        double radius = 0.3;
        Size fine = new Size(256, 256);
        Bed bed = Bed.of(
                fine,
                Tank.field(fine, new Vec2(0.64, 0.64), (x, y) -> Math.hypot(x - 0.32, y - 0.32) < radius ? depth : 0));
        Tank tank = LAB.tank(Lab.spec(64, 64, bed));
        Map.of(1, 1.8412, 2, 3.0542, 0, 3.8317).forEach((order, zero) -> {
            double k = zero / radius;
            float[] shape = tank.field((x, y) -> 1e-3
                    * Bessel.j(order, k * Math.hypot(x - 0.32, y - 0.32))
                    * Math.cos(order * Math.atan2(y - 0.32, x - 0.32)));
            double error = tank.angularFrequency(shape, 2) / Math.sqrt(G * k * Math.tanh(k * depth)) - 1;
            Figures.assertUnder("sloshing of order " + order + " at depth " + depth, Math.abs(error), 0.02);
        });
    }

    private static double[] column(List<double[]> rows, int index) {
        return rows.stream().mapToDouble(row -> row[index]).toArray();
    }
}
