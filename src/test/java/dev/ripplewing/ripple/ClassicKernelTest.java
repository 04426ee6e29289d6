package dev.ripplewing.ripple;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ripplewing.gpu.DeviceFacts;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.media.Heights;
import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.sim.RippleSettings;
import dev.ripplewing.testing.Fields;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Program;
import dev.ripplewing.testing.Rig;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

@GpuTest
class ClassicKernelTest {
    private static final int TICKS = 5;

    /** Rounding to floats, summed over up to a hundred steps of a rule at its stability limit. */
    private static final double TOLERANCE = 1e-4;

    record Pond(int width, int height, int steps) {
        /** Drops in each corner, on two edges, outside, on top of each other, and later on. */
        Scene scene() {
            SplittableRandom random = new SplittableRandom(width + 1000L * height);
            Vec2 metres = new Vec2(random.nextDouble(0.5, 2), random.nextDouble(0.5, 2));
            double cell = Math.max(metres.x() / width, metres.y() / height);
            Vec2 inside = new Vec2(random.nextDouble(), random.nextDouble());
            double[][] places = {{0, 0}, {1, 0}, {0, 1}, {1, 1}, {0.4, 0}, {1, 0.6}, {-0.02, 0.5}};
            Stream<Vec2> edges = Arrays.stream(places).map(at -> new Vec2(at[0], at[1]));
            return Scene.defaults()
                    .with(Water.GRID, new Size(width, height))
                    .with(Water.SIZE, metres)
                    .with(Water.STEPS_PER_TICK, steps)
                    .with(Water.DAMPING, random.nextDouble(0.97, 1))
                    .plus(Stream.concat(edges, Stream.of(inside, inside, inside))
                            .map(at -> new Drop(
                                    random.nextInt(3) / 60.0,
                                    at,
                                    cell * random.nextDouble(1, 6),
                                    random.nextDouble(-1, 1),
                                    List.of(Drop.Shape.values()).get(random.nextInt(3))))
                            .toList());
        }
    }

    static Stream<Pond> ponds() {
        SplittableRandom random = new SplittableRandom(2);
        return Stream.concat(
                Stream.of(
                        new Pond(1, 1, 3),
                        new Pond(1, 37, 4),
                        new Pond(41, 1, 5),
                        new Pond(2, 3, 1),
                        new Pond(5, 2, 2),
                        new Pond(64, 64, 16),
                        new Pond(250, 130, 1),
                        new Pond(131, 259, 17)),
                Stream.generate(() -> new Pond(random.nextInt(3, 200), random.nextInt(3, 150), random.nextInt(1, 21)))
                        .limit(5));
    }

    @ParameterizedTest
    @MethodSource("ponds")
    void bothKernelsFollowTheReference(Pond pond) {
        double[] expected = ClassicReference.play(pond.scene(), TICKS);
        for (Water.Kernel kernel : Water.Kernel.values()) {
            Fields.assertClose(Rig.heights(pond.scene().with(Water.KERNEL, kernel), TICKS / 60.0), expected, TOLERANCE);
        }
    }

    @ParameterizedTest
    @EnumSource
    void oneConeGivesThePublishedHeights(Water.Kernel kernel) {
        Scene scene = Rig.scene("water.grid=[64,48]", "water.size=[1.0,0.75]", "water.damping=0.99")
                .with(Water.KERNEL, kernel)
                .plus(new Drop(0, new Vec2(0.25, 0.5), 0.1, 1, Drop.Shape.CONE));
        Heights heights = Rig.heights(scene, 40 / 60.0);
        assertThat(heights.get(16, 24)).isCloseTo(-0.071950f, within(2e-5f));
        assertThat(heights.get(0, 24)).isCloseTo(-0.636576f, within(2e-5f));
        assertThat(heights.get(40, 24)).isCloseTo(-0.107128f, within(2e-5f));
        assertThat(heights.get(30, 5)).isCloseTo(-0.142887f, within(2e-5f));
        assertThat(Fields.mean(heights) * 64 * 48).isCloseTo(-288.2071, within(5e-3));
    }

    @Test
    void theyAlsoDoWithSubgroupsOfFour() {
        Program.Outcome outcome = Program.java(NarrowSubgroups.class.getName())
                .env("LP_NATIVE_VECTOR_WIDTH", "128")
                .run();
        assertThat(outcome.status()).as(outcome.err()).isZero();
    }

    /** Lavapipe reads its vector width once, so this needs a process of its own. */
    static final class NarrowSubgroups {
        private NarrowSubgroups() {}

        public static void main(String[] args) {
            try (Gpu gpu = Rig.gpu()) {
                DeviceFacts device = gpu.device().facts();
                assertThat(!device.software() || device.subgroups().size() == 4).isTrue();
                assertThat(KernelShape.choose(device, new Size(64, 64))).isPresent();
            }
            List.of(new Pond(1, 37, 4), new Pond(66, 20, 1), new Pond(131, 140, 7))
                    .forEach(new ClassicKernelTest()::bothKernelsFollowTheReference);
        }
    }

    @Test
    void theTunedKernelRunsHereInAtMost24BytesACell() {
        Scene scene = Rig.scene("water.grid=[512,512]", "water.steps_per_tick=4");
        try (Gpu gpu = Rig.gpu()) {
            long before = gpu.device().allocatedBytes();
            gpu.run(cmd -> {
                ClassicKernel solver = ClassicKernel.fastest(gpu.owner(), cmd, scene.get(Water.GRID));
                assertThat(solver).isInstanceOf(TunedKernel.class);
                solver.step(cmd, RippleSettings.classic(scene), null);
            });
            assertThat((gpu.device().allocatedBytes() - before) / (512.0 * 512)).isBetween(8.0, 24.0);
        }
    }
}
