package dev.ripplewing.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripplewing.DeviceException;
import dev.ripplewing.Headless;
import dev.ripplewing.media.Heights;
import dev.ripplewing.scene.Change;
import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.testing.Fields;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import org.junit.jupiter.api.Test;

@GpuTest
class TimedChangeTest {
    private static final Scene POND = Rig.scene("water.grid=[24,24]");

    @Test
    void wavesWaitForJustAsLongAsTheWaterIsOff() {
        Scene paused = POND.plus(drop(0), set(0.3, "water.enabled=true"), set(0.1, "water.enabled=false"));
        Fields.assertClose(Rig.heights(paused, 0.4), Fields.doubles(Rig.heights(POND.plus(drop(0)), 0.2)), 0);
    }

    @Test
    void aRestartKeepsOnlyWhatIsStillToCome() {
        Scene restarted = POND.plus(drop(0), drop(0.2), new Change(0.2, Scene.defaults(), true));
        Fields.assertClose(Rig.heights(restarted, 0.3), Fields.doubles(Rig.heights(POND.plus(drop(0)), 0.1)), 0);
    }

    @Test
    void aRestartKeepsEventsThatWereAddedForLater() {
        try (Headless renderer = Rig.open(POND.plus(new Change(0.2, Scene.defaults(), true)))) {
            Heights restarted =
                    renderer.add(drop(0)).add(drop(0.3)).advanceTo(0.4).heights();
            Fields.assertClose(restarted, Fields.doubles(Rig.heights(POND.plus(drop(0)), 0.1)), 0);
        }
    }

    @Test
    void anAddedChangeThatCannotWorkIsRefusedAndLeavesNoTrace() {
        try (Headless renderer = Rig.open(Rig.scene("water.grid=[64,64]").plus(set(5, "water.solver=physical")))) {
            assertThatThrownBy(() -> renderer.add(set(6, "water.grid=[24,24]"))).hasMessageContaining("powers of two");
            // Good in itself, but it spoils the one that waits.
            assertThatThrownBy(() -> renderer.add(set(0.1, "water.grid=[24,24]")))
                    .hasMessageContaining("at 5.0 s");
            assertThatThrownBy(() -> renderer.add(set(0.1, "water.shore=gone.png")))
                    .hasMessageContaining("gone.png");
            assertThat(renderer.advanceTo(0.2).heights().width()).isEqualTo(64);
        }
    }

    @Test
    void aChangeThatTheDeviceCannotHoldIsTakenBack() {
        try (Headless renderer = Rig.open(POND.plus(drop(0)))) {
            renderer.add(new Change(0.1, Rig.scene("water.grid=[16384,16384]", "water.steps_per_tick=8"), false));
            assertThatThrownBy(() -> renderer.advanceTo(0.2))
                    .isInstanceOf(DeviceException.class)
                    .hasMessageContaining("water.grid");
            Fields.assertClose(
                    renderer.advanceTo(0.2).heights(), Fields.doubles(Rig.heights(POND.plus(drop(0)), 0.2)), 0);
        }
    }

    @Test
    void aChangeThatCannotWorkIsRefusedAtTheStart() {
        assertThatThrownBy(() -> new ChangeQueue(POND.plus(set(7, "water.solver=physical")), Water::check))
                .hasMessageContainingAll("at 7.0 s", "powers of two");
    }

    @Test
    void aChangeAlsoHoldsBackADefaultThatWouldFollowIt() {
        Scene after = Rig.scene("water.grid=[48,24]", "water.size=[1,1]");
        assertThat(POND.with(Change.between(0, POND, after, false).settings())).isEqualTo(after);
    }

    private static Drop drop(double time) {
        return new Drop(time, new Vec2(0.4, 0.5), 0.1, 0.01, Drop.Shape.CONE);
    }

    private static Change set(double time, String assignment) {
        return new Change(time, Rig.scene(assignment), false);
    }
}
