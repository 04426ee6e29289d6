package dev.ripplewing.ripple;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.media.Heights;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Stroke;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.sim.World;
import dev.ripplewing.testing.Fields;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Ten simulated minutes of being stirred, then two of rest. */
@GpuTest
class LongRunEndurance {
    private static final double DRAG_SECONDS = 0.37;

    @ParameterizedTest
    @CsvSource({"classic, reflect, drag", "classic, reflect, rain", "physical, absorb, drag", "physical, absorb, rain"})
    void thePondStaysBoundedAndSettles(String solver, String edges, String stirring) {
        Run run = run(solver, edges, stirring);
        assertThat(Fields.peak(run.rested())).isLessThan(0.01 * Fields.peak(run.stirred()));
    }

    /** Only viscosity takes energy out here, and in clean water the longest waves last for hours. */
    @ParameterizedTest
    @ValueSource(strings = {"drag", "rain"})
    void betweenReflectingEdgesThePhysicalLevelReturnsWhileWavesLinger(String stirring) {
        Run run = run("physical", "reflect", stirring);
        assertThat(Fields.energy(run.rested())).isLessThan(Fields.energy(run.stirred()));
    }

    private record Run(Heights stirred, Heights rested) {}

    private static Run run(String solver, String edges, String stirring) {
        Scene calm = Rig.scene("water.grid=[64,64]", "tick_rate=10", "water.solver=" + solver, "water.edges=" + edges);
        try (Gpu gpu = Rig.gpu()) {
            World world = new World(gpu.owner(), stirring.equals("rain") ? rained(calm) : dragged(calm));
            Heights early = advance(gpu, world, 150);
            Heights late = advance(gpu, world, 600);
            world.change(calm);
            Heights rested = advance(gpu, world, 720);
            // Four times as long gives 16 times the energy if heights creep, and 4 if random pushes merely add up.
            assertThat(Fields.energy(late)).isPositive().isLessThan(5 * Fields.energy(early));
            assertThat(Fields.peak(late)).as("metres").isLessThan(0.05);
            assertThat(Fields.mean(rested)).as("the level, in metres").isCloseTo(0, within(1e-5));
            return new Run(late, rested);
        }
    }

    /** These drops add water, which the default craters do not. */
    private static Scene rained(Scene scene) {
        return Rig.with(scene, "rain.rate=200", "rain.radius=0.02", "rain.shape=gaussian");
    }

    private static Scene dragged(Scene scene) {
        Vec2[] ends = {new Vec2(0.45, 0.5), new Vec2(0.52, 0.53)};
        return scene.plus(IntStream.range(0, (int) (600 / DRAG_SECONDS))
                .mapToObj(i -> new Stroke(i * DRAG_SECONDS, DRAG_SECONDS, ends[i % 2], ends[1 - i % 2], 0.02, 0.005))
                .toList());
    }

    private static Heights advance(Gpu gpu, World world, double seconds) {
        while (world.time() < seconds) {
            gpu.run(cmd -> world.advance(cmd, seconds, 50));
        }
        return gpu.fetch((owner, cmd) -> world.ripples().download(owner, cmd));
    }
}
