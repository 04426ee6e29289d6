package dev.ripplewing.butterfly;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ripplewing.butterfly.FlockRig.Behaviour;
import dev.ripplewing.butterfly.FlockRig.Butterfly;
import dev.ripplewing.butterfly.FlockRig.Pose;
import dev.ripplewing.butterfly.FlockRig.Tick;
import dev.ripplewing.butterfly.Surroundings.Blast;
import dev.ripplewing.butterfly.Surroundings.Obstacle;
import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.scene.Garden.Perch;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** What detailed butterflies notice and leave behind, over a pond of 2 by 1 m. */
@GpuTest
class SurroundingsTest {
    private static final double WINGSPAN = 0.08;
    private static final Vec2 MIDDLE = new Vec2(0.5, 0.5);
    private static final Vector3f ABOVE = new Vector3f(0, 1e6f, 0);
    private static final Scene POND = Rig.scene(
            "water.size=[2,1]",
            "butterflies.wingspan=" + WINGSPAN,
            "butterflies.scatter=true",
            "butterflies.speed=0.25");

    /** The front goes 0.4 pond lengths in 0.35 s. A tick shows where it will be at that tick's end. */
    @Test
    void aBlastsFrontStartlesEachInTurnAndEndsAtItsReach() {
        List<Float> distances = List.of(0.1f, 0.4f, 0.75f, 0.85f);
        List<Tick> ticks = flyFrom(
                POND.with("butterflies.speed=0"),
                distances.stream().map(x -> new Vector3f(x, 0.2f, 0)).toList(),
                0.6,
                time -> new Surroundings(time, List.of(), null, List.of(new Blast(MIDDLE, time))));
        for (int i = 0; i < distances.size(); i++) {
            int index = i;
            int expected = distances.get(i) > 0.8 ? -1 : (int) (60 * 0.35 * distances.get(i) / 0.8);
            assertThat(ticks.stream()
                            .map(tick -> tick.butterflies().get(index).behaviour())
                            .toList()
                            .indexOf(Behaviour.FLEE))
                    .as("the first tick in which the one at %s m flees", distances.get(i))
                    .isEqualTo(expected);
        }
    }

    @Test
    void theyFleeAwayFromABlastAndFasterThanTheyCruise() {
        List<Vector3f> ring = IntStream.range(0, 8)
                .mapToObj(i -> new Vector3f(0.15f, 0.2f, 0).rotateY(i * (float) Math.PI / 4))
                .toList();
        List<Tick> ticks = flyFrom(
                POND, ring, 0.5, time -> new Surroundings(time, List.of(), null, List.of(new Blast(MIDDLE, time))));
        for (Butterfly it : ticks.get(ticks.size() - 1).butterflies()) {
            double outward = it.velocity().dot(new Vector3f(it.centre().x, 0, it.centre().z).normalize());
            assertThat(outward).isBetween(2 * 0.25, 3.4 * 0.25);
        }
    }

    /** The line of sight from (0, 1, 1) to the middle of the water passes through (0, 0.25, 0.25). */
    @Test
    void thePointerStartlesWhatItCoversOnScreenAndNotWhatIsAboveItsPoint() {
        List<Tick> ticks = flyFrom(
                POND.with("butterflies.shy=true"),
                List.of(new Vector3f(0, 0.25f, 0.25f), new Vector3f(0, 0.25f, 0)),
                1 / 60.0,
                time -> new Surroundings(time, List.of(), List.of(), MIDDLE, List.of(), new Vector3f(0, 1, 1)));
        assertThat(ticks.get(0).butterflies())
                .extracting(it -> it.behaviour() == Behaviour.FLEE)
                .containsExactly(true, false);
    }

    @Test
    void theLastOfAHundredBlastsAndObstaclesCounts() {
        List<Blast> blasts = lastOfAHundred(new Blast(new Vec2(9, 9), 0), new Blast(new Vec2(0.25, 0.5), 0));
        List<Obstacle> posts = lastOfAHundred(new Obstacle(9, 9, 0.1, 1), new Obstacle(0.5, 0, 0.3, 1));
        List<Tick> ticks = flyFrom(
                POND,
                List.of(new Vector3f(-0.5f, 0.2f, 0), new Vector3f(0.45f, 0.2f, 0)),
                1,
                time -> new Surroundings(time, List.of(), posts, null, blasts, ABOVE));
        assertThat(ticks.get(0).butterflies().get(0).behaviour()).isEqualTo(Behaviour.FLEE);
        Vector3f pushedOut = ticks.get(59).butterflies().get(1).centre();
        assertThat(Math.hypot(pushedOut.x - 0.5, pushedOut.z)).isGreaterThan(0.3);
    }

    @Test
    void perchesMayBeAddedAndAPerchedOneKeepsItsPlace() {
        List<Perch> many = IntStream.range(0, 100)
                .mapToObj(i -> new Perch(new Vec2(0.3 + 0.004 * i, 0.5), 0.002, 0.003))
                .toList();
        List<Perch> few = many.subList(0, 4);
        try (FlockRig rig = new FlockRig(POND.with("butterflies.count=200"), few)) {
            rig.fly(0.1, time -> new Surroundings(time, few, null, List.of()));
            List<Tick> ticks = rig.fly(6, time -> new Surroundings(time, many, null, List.of()));
            assertThat(ticks.subList(0, 60))
                    .allMatch(tick -> tick.butterflies().get(3).behaviour() == Behaviour.REST);
            assertThat(ticks.get(359).butterflies())
                    .as("on a perch beyond the fiftieth")
                    .anyMatch(it -> it.behaviour() == Behaviour.REST && it.centre().x > 0);
        }
    }

    @Test
    void theTouchesOfTheLastSecondAreKeptTickByTick() {
        try (FlockRig rig = new FlockRig(Rig.with(POND, "butterflies.count=400", "butterflies.touch_water=true"))) {
            List<Tick> ticks = rig.fly(5, SurroundingsTest::calm);
            for (int tick = 240; tick <= 300; tick++) {
                assertThat(rig.keptTouches(tick)).hasValue(ticks.get(tick - 1).touches());
            }
            assertThat(rig.keptTouches(239)).isEmpty();
            assertThat(rig.keptTouches(301)).isEmpty();
            assertThat(ticks.subList(240, 300).stream().flatMap(tick -> tick.touches().stream()))
                    .hasSizeGreaterThan(2)
                    .doesNotHaveDuplicates()
                    .allSatisfy(touch -> {
                        assertThat((double) touch.radius()).isCloseTo(0.14 * WINGSPAN, within(1e-6));
                        assertThat((double) touch.depth()).isCloseTo(0.11 * WINGSPAN, within(1e-6));
                    });
        }
    }

    private static Surroundings calm(double time) {
        return new Surroundings(time, List.of(), null, List.of());
    }

    private static <T> List<T> lastOfAHundred(T others, T last) {
        return Stream.concat(Collections.nCopies(99, others).stream(), Stream.of(last))
                .toList();
    }

    private static List<Tick> flyFrom(
            Scene scene, List<Vector3f> places, double seconds, DoubleFunction<Surroundings> around) {
        try (FlockRig rig = new FlockRig(scene.with(Butterflies.COUNT, places.size()))) {
            rig.arrange(places.stream()
                    .map(it -> Butterfly.still(it, 0, 0, new Pose(0, 0, 0.35f, 0.9f)))
                    .toList());
            return rig.fly(seconds, around);
        }
    }
}
