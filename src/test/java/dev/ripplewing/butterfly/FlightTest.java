package dev.ripplewing.butterfly;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ripplewing.butterfly.FlockRig.Behaviour;
import dev.ripplewing.butterfly.FlockRig.Butterfly;
import dev.ripplewing.butterfly.FlockRig.Tick;
import dev.ripplewing.butterfly.FlockRig.Touch;
import dev.ripplewing.butterfly.Surroundings.Obstacle;
import dev.ripplewing.scene.Garden.Perch;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Facts about a minute of flight over a pond of 1.6 by 1.2 m, with far more butterflies than perches. */
@GpuTest
class FlightTest {
    private static final int COUNT = 40;
    private static final double SPEED = 0.25;
    private static final double WINGSPAN = 0.08;
    private static final float TICK = 1f / 60;
    private static final Scene POND = Rig.scene(
            "water.size=[1.6,1.2]",
            "butterflies.count=" + COUNT,
            "butterflies.speed=" + SPEED,
            "butterflies.wingspan=" + WINGSPAN,
            "butterflies.touch_water=true",
            "butterflies.scatter=true");
    private static final List<Perch> PERCHES = List.of(
            new Perch(new Vec2(0.4, 0.6), 0.05, 0.003),
            new Perch(new Vec2(0.62, 0.4), 0.07, 0.003),
            new Perch(new Vec2(0.85, 0.5), 0.04, 0.09));

    private static List<Tick> minute = List.of();

    @BeforeAll
    static void fly() {
        minute = fly(POND, 60);
    }

    @Test
    void noneIsEverUnderTheWaterOrInTheBankOrOverTheCeiling() {
        all(minute).forEach(butterfly -> {
            Vector3f at = butterfly.centre();
            double outward = Math.hypot(at.x / 0.8, at.z / 0.6);
            assertThat((double) at.y).isBetween(outward > 0.8 ? 0.06 : 0.0, 0.3 + WINGSPAN / 2);
        });
    }

    @Test
    void theyStayByThePondAndComeBackAfterABlast() {
        for (List<Tick> calm : List.of(minute.subList(0, 40 * 60), minute.subList(50 * 60, 60 * 60))) {
            all(calm).forEach(it -> assertThat(Math.hypot(it.centre().x / 0.8, it.centre().z / 0.6))
                    .isLessThan(1.6));
        }
    }

    @Test
    void eachTickEndsWhereTheRatesOfTheLastLed() {
        eachStep((before, after) -> {
            assertThat(before.centre()
                            .fma(TICK, before.velocity(), new Vector3f())
                            .distance(after.centre()))
                    .isLessThan(1e-6f);
            assertThat(Math.IEEEremainder(before.heading() + TICK * before.turn() - after.heading(), 2 * Math.PI))
                    .isCloseTo(0, within(1e-5));
            assertThat((double) after.velocity().length()).isLessThan(4 * SPEED);
            assertThat(after.pose().raised()).isCloseTo(before.pose().raised(), within(0.3f));
        });
    }

    @Test
    void noAngleGrowsWithTime() {
        assertThat(all(minute)
                        .mapToDouble(it -> Math.max(Math.abs(it.beat()), Math.abs(it.heading())))
                        .max()
                        .orElseThrow())
                .isLessThan(Math.PI + 1e-4);
    }

    @Test
    void eachBothBeatsAndGlides() {
        for (int index = 0; index < COUNT; index++) {
            List<Float> aloft = track(index)
                    .filter(it -> it.centre().y > 0.12 && it.behaviour() != Behaviour.REST)
                    .map(it -> it.pose().stroke())
                    .toList();
            assertThat(aloft).anyMatch(stroke -> stroke > 0.89).anyMatch(stroke -> stroke < 0.1);
        }
    }

    @Test
    void theyBankIntoTheirTurns() {
        List<Butterfly> turning = all(minute)
                .filter(it -> Math.abs(it.turn()) > 2 && it.centre().y > 0.15)
                .toList();
        long banked = turning.stream()
                .filter(it -> it.pose().bank() * Math.signum(it.turn()) > 0.1)
                .count();
        assertThat((double) banked / turning.size()).isGreaterThan(0.9);
    }

    @Test
    void theyLandOnEachPerchWithFoldedWingsAndLeaveAgain() {
        for (Perch perch : PERCHES) {
            long visitors = IntStream.range(0, COUNT)
                    .filter(index -> track(index)
                            .anyMatch(it -> sitsOn(it, perch)
                                    && it.pose().raised() > 1.45
                                    && it.pose().stroke() < 0.01))
                    .count();
            assertThat(visitors).as("different visitors of %s", perch).isGreaterThanOrEqualTo(2);
        }
    }

    @Test
    void someSitFromTheStart() {
        List<Perch> row = IntStream.range(0, 12)
                .mapToObj(i -> new Perch(new Vec2(0.2 + 0.05 * i, 0.5), 0.03, 0.003))
                .toList();
        try (FlockRig rig = new FlockRig(POND, row)) {
            List<Tick> ticks = rig.fly(0.5, time -> new Surroundings(time, row, null, List.of()));
            assertThat(ticks).allMatch(tick -> tick.butterflies().stream()
                    .anyMatch(it -> row.stream().anyMatch(perch -> sitsOn(it, perch))));
        }
    }

    @Test
    void noTwoShareAPerch() {
        for (Perch perch : PERCHES) {
            assertThat(minute.stream()
                            .mapToLong(tick -> tick.butterflies().stream()
                                    .filter(it -> sitsOn(it, perch))
                                    .count())
                            .max())
                    .hasValue(1);
        }
    }

    @Test
    void everyTouchIsUnderAButterflyAtTheSurfaceInTheCentralHalf() {
        List<Touch> touches = new ArrayList<>();
        for (Tick tick : minute) {
            for (Touch touch : tick.touches()) {
                touches.add(touch);
                assertThat(tick.butterflies())
                        .anyMatch(it -> apart(it, touch.at()) < 1e-5 && it.centre().y < 0.11 * WINGSPAN);
            }
        }
        assertThat(touches).hasSizeGreaterThan(20).allSatisfy(touch -> {
            assertThat(touch.at().x()).isBetween(0.25, 0.75);
            assertThat(touch.at().y()).isBetween(0.25, 0.75);
        });
    }

    /** A post above their ceiling, and a dome that they can fly over. In the open, many pass through both places. */
    @Test
    void theyKeepOutOfObstaclesAndDoNotStickToThem() {
        List<Obstacle> both = List.of(new Obstacle(-0.3, -0.2, 0.1, 0.6), new Obstacle(0.1, 0.25, 0.16, 0.16));
        List<Tick> ticks;
        try (FlockRig rig = new FlockRig(POND)) {
            ticks = rig.fly(20, time -> new Surroundings(time, PERCHES, both, null, List.of(), new Vector3f(0, 9, 0)));
        }
        for (Obstacle obstacle : both) {
            assertThat(all(minute).filter(it -> gap(it, obstacle) < 0).count()).isGreaterThan(500);
            // They were placed with no regard to it, and get a second to leave.
            assertThat(all(ticks.subList(60, ticks.size()))
                            .mapToDouble(it -> gap(it, obstacle))
                            .min()
                            .orElseThrow())
                    .isBetween(0.45 * WINGSPAN, WINGSPAN);
            assertThat(all(ticks)
                            .filter(it -> gap(it, obstacle) < 0.6 * WINGSPAN)
                            .count())
                    .isLessThan(COUNT * ticks.size() / 25);
        }
    }

    @Test
    void aCrowdThatCompetesForSlotsFliesTheSameWayEveryTime() {
        Scene crowd = POND.with("butterflies.count=1500");
        List<Tick> first = fly(crowd, 4);
        assertThat(first.stream().mapToInt(tick -> tick.touches().size()).sum()).isGreaterThan(5);
        assertThat(first.equals(fly(crowd, 4))).as("the two runs agree").isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tick_rate=1",
                "tick_rate=240",
                "butterflies.speed=0",
                "butterflies.speed=20",
                "butterflies.spread=0",
                "butterflies.ceiling=0.02",
                "butterflies.streams=1"
            })
    void theEndsOfTheSettingsKeepThemAboveTheWater(String setting) {
        all(fly(POND.with(setting), 8)).map(Butterfly::centre).forEach(centre -> assertThat(centre)
                .matches(it -> it.isFinite() && it.y > 0));
    }

    /** A blast in the middle of the pond comes at 40 s. */
    private static List<Tick> fly(Scene scene, double seconds) {
        try (FlockRig rig = new FlockRig(scene)) {
            return rig.fly(
                    seconds,
                    time -> new Surroundings(
                            time,
                            PERCHES,
                            null,
                            time < 40 ? List.of() : List.of(new Surroundings.Blast(new Vec2(0.5, 0.5), time - 40))));
        }
    }

    private static Stream<Butterfly> all(List<Tick> ticks) {
        return ticks.stream().flatMap(tick -> tick.butterflies().stream());
    }

    private static Stream<Butterfly> track(int index) {
        return minute.stream().map(tick -> tick.butterflies().get(index));
    }

    private static void eachStep(BiConsumer<Butterfly, Butterfly> check) {
        for (int tick = 1; tick < minute.size(); tick++) {
            for (int index = 0; index < COUNT; index++) {
                check.accept(
                        minute.get(tick - 1).butterflies().get(index),
                        minute.get(tick).butterflies().get(index));
            }
        }
    }

    private static boolean sitsOn(Butterfly butterfly, Perch perch) {
        return apart(butterfly, perch.at()) < perch.radius()
                && butterfly.centre().y > perch.height()
                && butterfly.centre().y < perch.height() + 0.1 * WINGSPAN
                && butterfly.velocity().length() < 0.01 * SPEED;
    }

    private static double gap(Butterfly butterfly, Obstacle post) {
        Vector3f at = butterfly.centre();
        double above = Math.max(0, at.y - (post.height() - post.radius()));
        return Math.hypot(Math.hypot(at.x - post.x(), at.z - post.z()), above) - post.radius();
    }

    private static double apart(Butterfly butterfly, Vec2 onPond) {
        return Math.hypot(
                butterfly.centre().x - 1.6 * (onPond.x() - 0.5), butterfly.centre().z - 1.2 * (onPond.y() - 0.5));
    }
}
