package dev.ripplewing.ripple;

import static java.lang.Math.PI;
import static org.assertj.core.api.Assertions.*;

import dev.ripplewing.Headless;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.media.Heights;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Stroke;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.sim.RippleSettings;
import dev.ripplewing.testing.Fields;
import dev.ripplewing.testing.Figures;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import dev.ripplewing.view.ShoreMap;
import java.util.*;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The physical solver in open water, against theory. */
@GpuTest
class PhysicalSolverTest {
    private static final Scene PHYSICAL = Rig.scene("water.solver=physical");

    /** A standing wave with so many half wavelengths across and down the pond. */
    private record Mode(int across, int down, double height) {
        double wavenumber(Scene scene) {
            return PI
                    * Math.hypot(
                            across / scene.get(Water.SIZE).x(),
                            down / scene.get(Water.SIZE).y());
        }
    }

    @Test
    void theIntegralGivesItsPublishedValues() {
        WaveTheory theory = new WaveTheory(PHYSICAL);
        assertThat(theory.gaussianDrop(0.02, 0.20, 1)).isCloseTo(0.0642, within(1e-4));
        assertThat(theory.gaussianDrop(0.02, 0.25, 1)).isCloseTo(-0.0375, within(1e-4));
        assertThat(theory.gaussianDrop(0.02, 0.30, 1)).isCloseTo(0.0066, within(1e-4));
    }

    @Test
    void aGaussianDropFollowsCauchyAndPoisson() {
        Scene scene = Rig.with(PHYSICAL, "water.grid=[256,256]", "water.edges=absorb")
                .plus(new Drop(0, new Vec2(0.5, 0.5), 0.02, 1, Drop.Shape.GAUSSIAN));
        Heights heights = Rig.heights(scene, 1);
        WaveTheory theory = new WaveTheory(scene);
        double[] byMillimetre = IntStream.range(0, 402)
                .mapToDouble(r -> theory.gaussianDrop(0.02, r / 1000.0, 1))
                .toArray();
        double error = 0;
        double total = 0;
        for (int y = 0; y < 256; y++) {
            for (int x = 0; x < 256; x++) {
                double r = 1000 * Math.hypot(x - 127.5, y - 127.5) / 256;
                if (r < 400) { // where the absorbing band begins
                    double expected = byMillimetre[(int) r] * (1 - r % 1) + byMillimetre[(int) r + 1] * (r % 1);
                    error += Math.pow(heights.get(x, y) - expected, 2);
                    total += expected * expected;
                }
            }
        }
        Figures.assertUnder("Cauchy-Poisson, relative L2 error", Math.sqrt(error / total), 0.03);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({"capillary, 0.05, 1, 24, 7, 2000", "gravity, 4, 10, 9, 12, 60", "shallow, 4, 0.01, 5, 0, 10"})
    void aSingleModeHasItsFrequency(String kind, double metres, double depth, int across, int down, double rate) {
        Scene scene = PHYSICAL.with(Water.GRID, new Size(64, 64))
                .with(Water.SIZE, new Vec2(metres, metres))
                .with(Water.DEPTH, depth)
                .with(Settings.TICK_RATE, rate);
        Mode mode = new Mode(across, down, 1);
        double[] corner = play(scene, List.of(mode), 150).stream()
                .mapToDouble(it -> it.get(0, 0))
                .toArray();
        double expected = new WaveTheory(scene).frequency(mode.wavenumber(scene));
        Figures.assertUnder(
                kind + " wave, error of frequency", Math.abs(PI / zeroSpacing(corner) * rate / expected - 1), 0.005);
    }

    /** Every length of transform in both directions, with the lowest mode, the highest and forty at random. */
    @ParameterizedTest
    @CsvSource({"64, 4096", "128, 2048", "256, 1024", "512, 512", "1024, 256", "2048, 128", "4096, 64"})
    void everyGridSizeMovesEachModeAsTheorySays(int width, int height) {
        Scene scene = Rig.with(PHYSICAL, "water.size=[9,6]", "water.viscosity=1e-5")
                .with(Water.GRID, new Size(width, height));
        SplittableRandom random = new SplittableRandom(width);
        List<Mode> modes = new ArrayList<>(List.of(new Mode(1, 0, 1), new Mode(width - 1, height - 1, 1)));
        for (int i = 0; i < 40; i++) {
            modes.add(new Mode(random.nextInt(width), random.nextInt(1, height), random.nextDouble(-1, 1)));
        }
        Fields.assertClose(play(scene, modes, 3).get(2), sum(scene, modes, 3 / 60.0), 1e-3);
    }

    @Test
    void aSlowSourceInDeepWaterLeavesKelvinsWake() {
        double speed = 0.5;
        double end = 0.48 + 6 * speed;
        Scene scene = Rig.with(
                        PHYSICAL, "water.grid=[256,128]", "water.size=[4,2]", "water.depth=2", "water.edges=absorb")
                .plus(new Stroke(0, 6, new Vec2(0.48 / 4, 0.5), new Vec2(end / 4, 0.5), 0.02, 0.005));
        Heights heights = Rig.heights(scene, 6);
        double outside =
                Fields.energy(heights, (u, v) -> Math.abs(Math.atan2(2 * v - 1, end - 4 * u)) > Math.toRadians(25));
        Figures.assertUnder("wake, share of energy outside 25 degrees", outside / Fields.energy(heights), 0.07);

        // Transverse waves travel at half the source's speed, so they fill the nearer half of its track.
        double[] track = IntStream.range((int) (64 * (end - 1.2)), (int) (64 * (end - 0.2)))
                .mapToDouble(x -> heights.get(x, 64))
                .toArray();
        double expected = 2 * PI * speed * speed / 9.81;
        Figures.assertUnder("wake, error of wavelength", Math.abs(2 * zeroSpacing(track) / 64 / expected - 1), 0.05);
    }

    @Test
    void aStrokePressesTheSameTroughAtAnyTickRate() {
        Scene frozen = Rig.with(stroked(), "water.gravity=0", "water.surface_tension=0", "water.viscosity=0");
        double[] expected = Fields.doubles(Rig.heights(frozen.with(Settings.TICK_RATE, 240.0), 1));
        for (double rate : new double[] {1, 7, 60}) {
            Fields.assertClose(Rig.heights(frozen.with(Settings.TICK_RATE, rate), 1), expected, 2e-3);
        }
    }

    @Test
    void aStrokeRaisesWavesOfTheSameEnergyAtAnyTickRate() {
        double expected = energyOfStroke(240);
        for (double rate : new double[] {30, 60, 144}) {
            double energy = energyOfStroke(rate);
            Figures.assertUnder(
                    "stroke at " + rate + " Hz, energy off that at 240 Hz", Math.abs(energy / expected - 1), 0.05);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "water.grid=[100,64] | powers of two from 64 to 4096",
                "water.grid=[64,32] | powers of two from 64 to 4096",
                "water.grid=[8192,64] | powers of two from 64 to 4096",
                "water.depth=-1 | water.depth must be a number from 0.0001",
                "water.viscosity=-1e-6 | water.viscosity must be a number from 0",
                "water.density=0 | water.density must be a number from 1"
            })
    void impossibleValuesAreRefusedWithTheRange(String assignment, String message) {
        assertThatThrownBy(() -> Rig.heights(PHYSICAL.with(assignment), 0))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    /** Energy swings between height and motion, so the squared heights are averaged over a second. */
    private static double energyOfStroke(double tickRate) {
        try (Headless renderer = Rig.open(stroked().with(Settings.TICK_RATE, tickRate))) {
            return IntStream.range(0, 30)
                            .mapToDouble(i -> Fields.energy(
                                    renderer.advanceTo(1 + i / 30.0).heights()))
                            .sum()
                    / 30;
        }
    }

    private static Scene stroked() {
        return PHYSICAL.with("water.grid=[64,64]")
                .plus(new Stroke(0.11, 0.73, new Vec2(0.3, 0.4), new Vec2(0.65, 0.55), 0.04, 0.005));
    }

    /** The field after each tick. */
    private static List<Heights> play(Scene scene, List<Mode> modes, int ticks) {
        Size grid = scene.get(Water.GRID);
        double[] start = sum(scene, modes, 0);
        float[] metres = new float[start.length];
        IntStream.range(0, start.length).forEach(i -> metres[i] = (float) start[i]);
        List<Heights> fields = new ArrayList<>();
        try (Gpu gpu = Rig.gpu()) {
            Solver solver = gpu.fetch((owner, cmd) -> {
                ShoreMap open = ShoreMap.openWater(gpu.owner(), cmd, scene.get(Water.SIZE));
                Solver made = Solvers.create(gpu.owner(), cmd, RippleSettings.parameters(scene), open);
                made.field().upload(cmd, new Heights(grid.width(), grid.height(), metres));
                return () -> made;
            });
            for (int tick = 0; tick < ticks; tick++) {
                gpu.run(solver::propagate);
                fields.add(gpu.fetch(solver.field()::download));
            }
        }
        return fields;
    }

    private static double[] sum(Scene scene, List<Mode> modes, double seconds) {
        Size grid = scene.get(Water.GRID);
        double[] heights = new double[(int) grid.area()];
        for (Mode mode : modes) {
            double amplitude = mode.height() * new WaveTheory(scene).amplitude(mode.wavenumber(scene), seconds);
            double[] across = cosine(mode.across(), grid.width());
            double[] down = cosine(mode.down(), grid.height());
            Arrays.setAll(heights, i -> heights[i] + amplitude * across[i % across.length] * down[i / across.length]);
        }
        return heights;
    }

    private static double[] cosine(int halfWaves, int cells) {
        return IntStream.range(0, cells)
                .mapToDouble(i -> Math.cos(PI * halfWaves * (i + 0.5) / cells))
                .toArray();
    }

    /** The mean distance between zero crossings, in samples. */
    private static double zeroSpacing(double[] samples) {
        double[] zeros = IntStream.range(0, samples.length - 1)
                .filter(i -> (samples[i] < 0) != (samples[i + 1] < 0))
                .mapToDouble(i -> i + samples[i] / (samples[i] - samples[i + 1]))
                .toArray();
        assertThat(zeros).hasSizeGreaterThan(4);
        return (zeros[zeros.length - 1] - zeros[0]) / (zeros.length - 1);
    }
}
