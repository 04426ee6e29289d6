package dev.ripplewing.frame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripplewing.scene.Change;
import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.testing.Fields;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import org.junit.jupiter.api.Test;

@GpuTest
class CuesTest {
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
    void aChangeThatCannotWorkIsRefusedAtTheStart() {
        assertThatThrownBy(() -> new Cues(POND.plus(set(7, "water.solver=physical"))))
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
