package dev.ripplewing.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.*;
import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.scene.Distortion;
import dev.ripplewing.scene.Pointer;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Water;
import dev.ripplewing.testing.Desktop;
import dev.ripplewing.testing.GpuTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Presses the keys of the help by their X keycodes, as fingers would, and reads the outcome off a recording. */
@GpuTest
class KeyboardEndurance {
    private static final Size HELP = new Size(190, 370);

    /** Where each layout has P, R, N, H, V and S. Bépo and Neo are the French and German ones that move them all. */
    @ParameterizedTest
    @CsvSource({
        "fr,       33, 27, 57, 43, 55, 39",
        "de,       33, 27, 57, 43, 55, 39",
        "fr(bepo), 26, 46, 47, 60, 30, 45",
        "de(neo),  55, 45, 44, 30, 25, 43"
    })
    void theKeysDoWhatTheHelpSays(String layout, int p, int r, int n, int h, int v, int s, @TempDir Path folder)
            throws IOException {
        Files.writeString(folder.resolve("still.toml"), "");
        try (Desktop desktop = new Desktop(folder)) {
            desktop.run("setxkbmap", layout);
            String options = "--scene still.toml --record take.toml --size 480x420 --set water.grid=[64,64]";
            try (DemoDriver demo = new DemoDriver(desktop, folder, options)) {
                for (int key : List.of(v, h, h)) {
                    demo.fileFrom("key " + s);
                    demo.fileFrom("key " + s);
                    Pixels help = demo.screenRegion(20, 20, HELP);
                    demo.send("key " + key);
                    demo.until("the help changes", () -> PixelDiff.from(help).test(demo.screenRegion(20, 20, HELP)));
                }
                for (int key : List.of(10, 11, 12, p, r, n)) {
                    demo.fileFrom("key " + key + " key " + s);
                    demo.fileFrom("key " + s);
                }
                assertThat(demo.quit()).isEmpty();
            }
        }
        List<dev.ripplewing.scene.Change> changes = Scene.read(folder.resolve("take.toml")).events().stream()
                .filter(dev.ripplewing.scene.Change.class::isInstance)
                .map(dev.ripplewing.scene.Change.class::cast)
                .filter(it -> it.restart() || !it.settings().has(Pointer.STATE))
                .toList();
        assertThat(changes.get(0).settings().get(Water.ENABLED)).as("1").isFalse();
        assertThat(changes.get(1).settings().get(Distortion.ENABLED)).as("2").isFalse();
        assertThat(changes.get(2).settings().get(Butterflies.ENABLED)).as("3").isTrue();
        assertThat(changes.get(3).settings().get(Water.SOLVER)).as("P").isEqualTo(Water.Solver.PHYSICAL);
        assertThat(changes.get(4).restart()).as("R").isTrue();
        assertThat(changes.get(5).settings().get(Settings.AUTOPLAY)).as("N").isTrue();
    }
}
