package dev.ripplewing.butterfly;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ripplewing.Headless;
import dev.ripplewing.butterfly.FlockRig.Behaviour;
import dev.ripplewing.butterfly.FlockRig.Butterfly;
import dev.ripplewing.butterfly.FlockRig.Tick;
import dev.ripplewing.media.Heights;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.*;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Shockwave;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Butterflies with the water, shockwaves and the pointer, on a pond of 1 m seen from straight above. */
@GpuTest
class InteractionTest {
    private static final int GRID = 128;
    private static final Vec2 MIDDLE = new Vec2(0.5, 0.5);
    private static final Scene POND = Rig.scene(
            "water.grid=[" + GRID + "," + GRID + "]",
            "view.pitch=90",
            "butterflies.mesh=detailed",
            "butterflies.count=300",
            "butterflies.wingspan=0.08",
            "butterflies.speed=0.25");

    @Test
    void theFirstTouchStartsARippleInThatTickAndAtThatPlace() {
        Scene scene = Rig.with(POND, "butterflies.touch_water=true", "butterflies.count=10");
        List<Tick> ticks = fly(scene, 15, time -> new Surroundings(time, List.of(), null, List.of()));
        int first = IntStream.range(0, ticks.size())
                .filter(tick -> !ticks.get(tick).touches().isEmpty())
                .findFirst()
                .orElseThrow();
        Vec2 touch = ticks.get(first).touches().get(0).at();

        try (Headless pond = Rig.open(scene)) {
            assertThat(pond.advanceTo(first / 60.0).heights().metres()).containsOnly(0);
            Heights after = pond.advanceTo((first + 1) / 60.0).heights();
            float[] metres = after.metres();
            int deepest = IntStream.range(0, metres.length)
                    .boxed()
                    .min(Comparator.comparingDouble(cell -> metres[cell]))
                    .orElseThrow();
            assertThat(metres[deepest]).isLessThan(-1e-4f);
            assertThat(deepest % GRID + 0.5).isCloseTo(touch.x() * GRID, within(1.5));
            assertThat(Math.floorDiv(deepest, GRID) + 0.5).isCloseTo(touch.y() * GRID, within(1.5));
        }
    }

    @Test
    void byDefaultTheWaterStaysStill() {
        assertThat(Rig.heights(POND, 8).metres()).containsOnly(0);
    }

    @Test
    void aBlastEmptiesTheAirNearItAndLeavesTheFarOnesAlone() {
        Scene wide = POND.with("butterflies.spread=1.6");
        DoubleFunction<Surroundings> blast =
                time -> new Surroundings(time, List.of(), null, List.of(new Surroundings.Blast(MIDDLE, time)));
        List<Tick> calm = fly(wide, 0.9, blast);
        List<Tick> scattered = fly(wide.with("butterflies.scatter=true"), 0.9, blast);

        assertThat(nearMiddle(last(calm), 0.2)).isGreaterThan(15);
        assertThat(nearMiddle(last(scattered), 0.2)).isLessThan(3);
        assertThat(IntStream.range(0, 300)
                        .filter(index -> fromMiddle(calm.get(0).butterflies().get(index)) > 0.6))
                .isNotEmpty()
                .allMatch(index -> last(scattered).get(index).equals(last(calm).get(index)));
    }

    @Test
    void aBlastPutsAPerchedOneToFlight() {
        List<Garden.Perch> perch = List.of(new Garden.Perch(new Vec2(0.55, 0.5), 0.05, 0.003));
        try (FlockRig rig = new FlockRig(POND.with("butterflies.scatter=true"))) {
            List<Butterfly> before = last(rig.fly(5, time -> new Surroundings(time, perch, null, List.of())));
            int perched = before.stream().map(Butterfly::behaviour).toList().indexOf(Behaviour.REST);
            assertThat(perched).as("one has landed").isNotNegative();

            Butterfly after = last(rig.fly(
                            0.9,
                            time -> new Surroundings(time, perch, null, List.of(new Surroundings.Blast(MIDDLE, time)))))
                    .get(perched);
            assertThat(after.centre().y).isGreaterThan(0.06f);
            assertThat(fromMiddle(after)).isGreaterThan(0.25);
        }
    }

    @Test
    void aShockwaveInASceneReachesThemOnlyIfTheyScatter() {
        Scene unseen = Rig.with(POND, "distortion.strength=0");
        Scene shocked = unseen.plus(new Shockwave(0.1, MIDDLE));
        Pixels calm = Rig.picture(unseen, 0.6, 96, 96);
        assertThat(Rig.picture(shocked, 0.6, 96, 96).rgba()).isEqualTo(calm.rgba());
        assertThat(Rig.picture(shocked.with("butterflies.scatter=true"), 0.6, 96, 96)
                        .rgba())
                .isNotEqualTo(calm.rgba());
    }

    @Test
    void shyOnesKeepAwayFromThePointer() {
        DoubleFunction<Surroundings> pointer = time -> new Surroundings(time, List.of(), MIDDLE, List.of());
        assertThat(nearMiddle(last(fly(POND, 2, pointer)), 0.11)).isGreaterThan(10);
        assertThat(nearMiddle(last(fly(POND.with("butterflies.shy=true"), 2, pointer)), 0.11))
                .isZero();
    }

    private static List<Tick> fly(Scene scene, double seconds, DoubleFunction<Surroundings> around) {
        try (FlockRig rig = new FlockRig(scene)) {
            return rig.fly(seconds, around);
        }
    }

    private static List<Butterfly> last(List<Tick> ticks) {
        return ticks.get(ticks.size() - 1).butterflies();
    }

    private static long nearMiddle(List<Butterfly> butterflies, double metres) {
        return butterflies.stream().filter(it -> fromMiddle(it) < metres).count();
    }

    private static double fromMiddle(Butterfly butterfly) {
        return Math.hypot(butterfly.centre().x, butterfly.centre().z);
    }
}
