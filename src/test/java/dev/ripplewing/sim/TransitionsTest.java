package dev.ripplewing.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.scene.Change;
import dev.ripplewing.scene.Ease;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.View;
import dev.ripplewing.scene.Water;
import dev.ripplewing.testing.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TransitionsTest {
    private final Transitions transitions = new Transitions();

    @ParameterizedTest
    @CsvSource({"LINEAR, 20", "SMOOTH, 12.5", "IN, 5", "OUT, 35"})
    void aQuarterOfTheTimeGivesTheEasedValue(Ease ease, double yaw) {
        Scene begun = transitions.begin(
                Scene.defaults(), new Change(1, Rig.scene("view.yaw=80", "view.quality=low"), false).over(2, ease));
        assertThat(begun.get(View.QUALITY)).isEqualTo(View.Quality.LOW);
        assertThat(transitions.forFrame(begun, 1.5).get(View.YAW)).isEqualTo(yaw);
        assertThat(transitions.forTick(begun, 3.1).get(View.YAW)).isEqualTo(80);
        assertThat(transitions.any()).isFalse();
    }

    @Test
    void aLaterChangeSetsOffFromWhereTheSettingIs() {
        Scene scene = Rig.scene("water.size=[1,1]", "butterflies.count=0");
        scene = transitions.begin(
                scene,
                new Change(0, Rig.scene("water.size=[3,5]", "butterflies.count=100"), false).over(2, Ease.LINEAR));
        assertThat(transitions.forFrame(scene, 1)).isEqualTo(scene);
        scene = transitions.begin(
                transitions.forTick(scene, 1),
                new Change(1, Rig.scene("butterflies.count=10"), false).over(1, Ease.LINEAR));
        scene = transitions.forTick(scene, 1.5);
        assertThat(scene.get(Butterflies.COUNT)).isEqualTo(30);
        assertThat(scene.get(Water.SIZE)).isEqualTo(new Vec2(2.5, 4));
    }

    @Test
    void aFileOnABaseReadsBackWhole(@TempDir Path folder) throws IOException {
        Scene scene = Scene.read(Files.writeString(
                folder.resolve("a.toml"),
                "view.pitch = 60\nbase = 'wake'\n[[change]]\nduration = 2\nease = 'out'\nview.yaw = 9\n"));
        assertThat(scene.withEvents(List.of())).isEqualTo(Scene.preset("wake").with("view.pitch=60"));
        assertThat(Settings.all().stream().filter(scene.withoutBase()::has)).containsExactly(View.PITCH);
        assertThat(Scene.read(Files.writeString(folder.resolve("b.toml"), scene.toToml())))
                .isEqualTo(scene);
        assertThat(scene.changes().get(0).ease()).isEqualTo(Ease.OUT);
    }
}
