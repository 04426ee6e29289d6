package dev.ripplewing.ripple;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.media.Heights;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Shore;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.sim.RippleSettings;
import dev.ripplewing.sim.World;
import dev.ripplewing.testing.Fields;
import dev.ripplewing.testing.Figures;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Pictures;
import dev.ripplewing.testing.Rig;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.DoubleSupplier;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Masks as people paint them. */
@GpuTest
class ShoreMaskTest {
    private static final int WHITE = 0xFFFFFFFF;
    private static final int BLACK = 0x000000FF;
    private static final int CLEAR = 0;
    private static final Scene POND =
            Rig.scene("water.grid=[128,128]").plus(new Drop(0, new Vec2(0.35, 0.5), 0.03, 0.01, Drop.Shape.GAUSSIAN));

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"a blue lake, 1E5AC8FF, 00000000", "a white lake, FFFFFFFF, 00000000", "green land, 00000000, 286428FF"
    })
    void whatIsLeftTransparentIsWhatWasNotPainted(String painted, String water, String land) {
        Shore shore = RippleSettings.shore(
                        masked(
                                POND,
                                64,
                                64,
                                (x, y) -> Integer.parseUnsignedInt(
                                        Math.hypot(x - 31.5, y - 31.5) < 24 ? water : land, 16)),
                        null)
                .read();
        assertThat(shore.distance(0.5, 0.5)).as(painted).isCloseTo(24.0 / 64, within(0.02));
        assertThat(shore.distance(0.02, 0.02)).isNegative();
    }

    @Test
    void aMaskWithNoWaterSaysHowMasksAreRead() {
        for (int colour : new int[] {BLACK, CLEAR}) {
            assertThatThrownBy(() -> RippleSettings.shore(masked(POND, 4, 4, (x, y) -> colour), null)
                            .read())
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContainingAll("water.shore", "all land", "white", "transparent");
        }
    }

    /** One pixel wide: upright, slanted so that its pixels touch only at corners, and in a mask that is scaled down. */
    @ParameterizedTest
    @CsvSource({
        "classic, 1024, 64, 0, 0",
        "classic, 500, 500, 1, 1e-12",
        "classic, 9000, 8, 0, 0",
        "physical, 1024, 64, 0, 0.01"
    })
    void aWallThinnerThanACellHoldsTheWavesBack(String solver, int width, int height, int slant, double limit) {
        Scene scene = masked(
                POND.with("water.solver=" + solver),
                width,
                height,
                (x, y) -> x - width / 2 == slant * (y - height / 2) ? BLACK : WHITE);
        Heights heights = Rig.heights(scene, 1);
        double beyond = Fields.energy(heights, (u, v) -> u - 0.5 > slant * (v - 0.5) + 0.01);
        Figures.assertUnder(
                solver + ", share of energy beyond a wall thinner than a cell", beyond / Fields.energy(heights), limit);
    }

    /** A river 12 m wide crosses land 200 m wide. It has no losses, so the waves' energy stays and spreads along it. */
    @ParameterizedTest
    @ValueSource(ints = {128, 256})
    void aNarrowRiverOnWideWaterCarriesWaves(int cells) {
        Scene lake = Rig.scene("water.solver=physical", "water.size=[200,200]", "water.depth=3", "tick_rate=5")
                .with(Water.GRID, new Size(cells, cells))
                .plus(new Drop(0, new Vec2(0.3, 0.5), 2.5, 0.2, Drop.Shape.CRATER));
        Heights heights = Rig.heights(masked(lake, 200, 200, (x, y) -> y >= 94 && y < 106 ? WHITE : BLACK), 25);
        // As in ChangesTest: half of the crater's squared heights.
        double expected = Math.PI * 2.5 * 2.5 * 0.2 * 0.2 / 8 * cells * cells / (200.0 * 200);
        Figures.assertUnder(
                "river, share of energy lost in 25 s", Math.abs(1 - Fields.energy(heights) / expected), 0.25);
        assertThat(Fields.energy(heights, (u, v) -> u > 0.45)).isGreaterThan(0.15 * expected);
    }

    @Test
    void aChangeReadsTheMaskAgainIfItHasBeenSaved() throws IOException {
        Scene scene = masked(POND, 8, 8, (x, y) -> x == 7 ? BLACK : WHITE);
        try (Gpu gpu = Rig.gpu()) {
            World world = new World(gpu.owner(), scene);
            DoubleSupplier fromLeftEdgeToLand = () -> {
                world.change(scene);
                return gpu.frames()
                        .record(cmd -> world.ripples().shore(cmd).shore().distance(1 / 16.0, 0.5));
            };
            assertThat(fromLeftEdgeToLand.getAsDouble()).isCloseTo(13 / 16.0, within(1e-6));
            masked(POND, 8, 8, (x, y) -> x == 3 ? BLACK : WHITE);
            assertThat(fromLeftEdgeToLand.getAsDouble()).isCloseTo(5 / 16.0, within(1e-6));
            Files.delete(scene.get(Water.SHORE).orElseThrow());
            assertThat(fromLeftEdgeToLand.getAsDouble()).isCloseTo(5 / 16.0, within(1e-6));
        }
    }

    private Scene masked(Scene scene, int width, int height, IntBinaryOperator rgba) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * width * height);
        IntStream.range(0, width * height).forEach(i -> bytes.putInt(rgba.applyAsInt(i % width, i / width)));
        return scene.with(
                Water.SHORE, Pictures.save(folder.resolve("shore.png"), new Pixels(width, height, bytes.array())));
    }
}
