package dev.ripplewing.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ripplewing.media.ImageFiles;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Stroke;
import dev.ripplewing.scene.View;
import dev.ripplewing.scene.Water;
import dev.ripplewing.testing.Desktop;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Program;
import dev.ripplewing.testing.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The real window, driven from outside. */
@GpuTest
class DemoTest {
    /** Nothing moves until it is touched; then ripples creep, and a shockwave stays where it is. */
    private static final String STILL = """
            tick_rate = 4
            [water]
            grid = [128, 128]
            [pointer]
            radius = 0.03
            height = 0.01
            [distortion]
            speed = 0
            width = 0.15
            lifetime = 600
            [butterflies]
            enabled = false
            count = 30
            """;

    private static final String SAVE = "at 450 445 click 1";
    private static final Size HELP = new Size(190, 370);

    private static Desktop desktop;

    @TempDir
    Path folder;

    @BeforeAll
    static void startDesktop(@TempDir Path server) {
        desktop = new Desktop(server);
    }

    @AfterAll
    static void stopDesktop() {
        desktop.close();
    }

    @BeforeEach
    void writeScene() throws IOException {
        Files.writeString(folder.resolve("still.toml"), STILL);
    }

    @Test
    void thePointerMakesRipplesAndShockwavesWhereItIs() {
        try (DemoDriver demo = start("")) {
            Pixels still = demo.screenshot();
            assertThat(sizeOf(still)).isEqualTo(new Size(640, 480));

            demo.send("at 400 290 click 1");
            PixelDiff.between(still, demo.screenshotWhen("a ripple shows", PixelDiff.from(still)))
                    .assertCentredOn(400, 290, 8);
            demo.send("key space key 1");
            assertSame(demo.screenshot(), still);
            demo.send("key 1");
            assertThat(demo.screenshot()).matches(PixelDiff.from(still));
            demo.send("key space key r");
            assertSame(demo.screenshot(), still);

            demo.send("at 200 260 mousedown 1 at 300 260 at 440 260 mouseup 1");
            Pixels furrow = demo.screenshotWhen(
                    "the drag shows", it -> PixelDiff.between(still, it).width() > 240);
            PixelDiff.between(still, furrow).assertCentredOn(320, 260, 12);

            demo.send("key r at 250 300 click 3");
            PixelDiff.between(still, demo.screenshotWhen("a shockwave shows", PixelDiff.from(still)))
                    .assertCentredOn(250, 300, 12);
            demo.send("key 2");
            assertSame(demo.screenshot(), still);
            assertThat(demo.quit()).isEmpty();
        }
    }

    @Test
    void theKeysDoWhatTheHelpSays() {
        try (DemoDriver demo = start("--set water.grid=[64,64]")) {
            Pixels still = demo.screenshot();
            demo.send("key 3");
            Pixels flying = demo.screenshotWhen("butterflies show", PixelDiff.from(still));
            demo.screenshotWhen("they move", PixelDiff.from(flying));
            demo.send("key space");
            Pixels paused = demo.screenshot();
            for (String key : List.of("h", "h", "v", "v")) {
                demo.screenshot(); // by now, the frames before the last key have left the queue
                Pixels help = demo.screenRegion(20, 20, HELP);
                demo.send("key " + key);
                demo.until(key + " changes the help", () -> PixelDiff.from(help).test(demo.screenRegion(20, 20, HELP)));
            }
            assertSame(demo.screenshot(), paused);

            demo.send("key p key Right key Up at 250 200 click 4 key Tab");
            Scene turned = Scene.read(demo.fileFrom(SAVE));
            assertThat(turned.get(Water.SOLVER)).isEqualTo(Water.Solver.PHYSICAL);
            assertThat(turned.get(View.YAW)).isPositive();
            assertThat(turned.get(View.PITCH)).isGreaterThan(Scene.defaults().get(View.PITCH));
            assertThat(turned.get(View.DISTANCE)).isLessThan(Scene.defaults().get(View.DISTANCE));

            demo.send("key r at 200 0 mousedown 2 at 40 479 mouseup 2");
            Scene dragged = Scene.read(demo.fileFrom(SAVE));
            assertThat(dragged.get(Water.SOLVER)).isEqualTo(Water.Solver.CLASSIC);
            assertThat(dragged.get(View.YAW)).isCloseTo(60, within(1.0));
            assertThat(dragged.get(View.PITCH)).isEqualTo(90);

            demo.send("key n");
            Scene preset = Scene.read(demo.fileFrom(SAVE));
            assertThat(preset.get(Settings.AUTOPLAY)).as("the showcase").isTrue();
            assertThat(preset.get(Water.GRID)).as("--set still holds").isEqualTo(new Size(64, 64));
            demo.send("key Escape"); // the first one only closes the panel
            assertThat(demo.quit()).isEmpty();
        }
    }

    @Test
    void thePanelChangesSettingsAndKeepsThePointerFromTheWater() {
        try (DemoDriver demo = start("")) {
            Pixels still = demo.screenshot();
            demo.send("key Tab at 350 60 click 1 click 3 click 4 mousedown 1 at 330 300 at 200 300 mouseup 1");
            demo.send("at 400 300 mousedown 2 at 200 200 mouseup 2 at 400 300 click 4");
            // A ripple would show by the next tick, and the one made here proves that a tick has passed.
            demo.send("at 200 300 click 1");
            PixelDiff ripple = PixelDiff.between(still, demo.screenshotWhen("a ripple shows", PixelDiff.from(still)));
            ripple.assertCentredOn(200, 300, 8);
            assertThat(ripple.width()).isLessThan(160);

            demo.send("at 480 150 mousedown 1 at 630 300 mouseup 1");
            demo.send("at 580 125 click 1 key 1 key 2 key 9 key BackSpace key Home key minus key Return");
            demo.send("at 580 125 click 1 key 7 key Escape");
            demo.send("at 580 125 click 1 key 9 key 9 key 9 key Return");
            Scene expected = Scene.read(folder.resolve("still.toml"))
                    .with(View.SUN_ELEVATION, 90.0)
                    .with(View.SUN_AZIMUTH, -12.0);
            Scene saved = Scene.read(demo.fileFrom(SAVE));
            assertThat(Settings.all())
                    .filteredOn(setting -> !saved.get(setting).equals(expected.get(setting)))
                    .isSubsetOf(View.QUALITY);

            demo.send("at 350 203 click 1");
            assertThat(Scene.read(demo.fileFrom(SAVE)).get(Settings.AUTOPLAY))
                    .as("the showcase")
                    .isTrue();
            demo.send("key Tab");
            assertThat(demo.quit()).singleElement().asString().contains("view.sun_azimuth must be", "999");
        }
    }

    @Test
    void itSurvivesResizingFullscreenAndMinimising() {
        try (DemoDriver demo = start("")) {
            for (int i = 0; i < 12; i++) {
                demo.send("windowsize W " + (90 + 67 * i % 500) + " " + (1 + 131 * i % 400));
            }
            demo.send("windowsize W 501 333");
            demo.screenshotWhen("it has the new size", it -> sizeOf(it).equals(new Size(501, 333)));
            demo.send("key h key F11");
            demo.screenshotWhen("it fills the screen", it -> sizeOf(it).equals(Desktop.SCREEN));
            demo.send("key F11");
            demo.screenshotWhen("it is back", it -> sizeOf(it).equals(new Size(501, 333)));

            demo.send("windowminimize W");
            demo.untilFocused(false);
            demo.send("windowactivate W");
            demo.untilFocused(true);
            demo.send("key 1 key Left key Left");
            Size top = new Size(501, 200);
            demo.until("the screen shows the picture again", () -> !PixelDiff.from(demo.screenRegion(0, 0, top))
                    .test(demo.screenshot()));
            demo.send("key alt+F4");
            assertThat(demo.exitsWith(0)).isEmpty();
        }
    }

    @Test
    void aBadChangeIsShownAndUndoneAndASavedFileIsReloaded() throws IOException {
        Files.writeString(folder.resolve("broken.png"), "not a picture");
        Path file = folder.resolve("still.toml");
        try (DemoDriver demo = start("--set water.grid=[100,100]")) {
            Pixels still = demo.screenshot();
            demo.send("key p");
            demo.until("the grid is refused", () -> demo.errors().contains("powers of two"));
            demo.until("that shows in red", () -> {
                Pixels notice = demo.screenRegion(320, 465, new Size(1, 1));
                return notice.get(0, 0, 0) > 2 * notice.get(0, 0, 1);
            });
            Files.writeString(file, STILL + "[view]\npich = 80\n");
            demo.until("the key is refused", () -> demo.errors().contains("line 15"));
            Files.writeString(file, STILL + "[picture]\nfile = 'broken.png'\n");
            demo.until("the picture is refused", () -> demo.errors().contains("not a PNG"));
            assertSame(demo.screenshot(), still);

            Files.writeString(file, STILL + "[view]\npitch = 80\n");
            Pixels steeper = demo.screenshotWhen("the edit shows", PixelDiff.from(still));
            demo.send("key r");
            assertSame(demo.screenshot(), steeper);
            demo.signal("TERM");
            assertThat(demo.exitsWith(128 + 15))
                    .noneMatch(line -> line.contains("validation") || line.contains("\tat "));
        }
    }

    @ParameterizedTest
    @CsvSource({"Escape, 0", "TERM, 143"})
    void aRecordingReplaysAsWhatWasOnTheScreen(String exit, int status) {
        Pixels seen;
        try (DemoDriver demo = start("--record take.toml --set tick_rate=30 --set water.damping=0.999")) {
            Pixels still = demo.screenshot();
            demo.send("at 300 200 click 1 key r at 200 260 mousedown 1 at 300 280 at 440 260 mouseup 1 key Left");
            demo.screenshotWhen("the drag shows", PixelDiff.from(still));
            demo.send("key 3 at 400 290 click 1 click 4 at 250 300 click 3");
            demo.screenshot();
            demo.send("key space");
            seen = demo.screenshot();
            if (status == 0) {
                demo.send("key " + exit);
            } else {
                demo.signal(exit);
            }
            demo.exitsWith(status);
        }
        Scene take = Scene.read(folder.resolve("take.toml"));
        assertThat(take.events()).hasAtLeastOneElementOfType(Stroke.class);
        double end = take.events().get(take.events().size() - 1).time();
        assertThat(Rig.picture(take, end, 640, 480).rgba()).isEqualTo(seen.rgba());
    }

    /** Keys are sent by their X keycodes: 11 is the second digit's place, 39 is S's on QWERTY and 47 on Dvorak. */
    @Test
    void otherLayoutsWorkAndAStallIsNotMadeUpFor() throws InterruptedException {
        try (DemoDriver demo = start("--set distortion.lifetime=4")) {
            Pixels still = demo.screenshot();
            demo.send("key space at 250 300 click 3");
            try {
                for (String layout : List.of("fr", "de", "ru", "us(dvorak)")) {
                    desktop.run("setxkbmap", layout);
                    String toggleAndShoot = "key 11 key " + (layout.contains("dvorak") ? 47 : 39);
                    assertSame(ImageFiles.read(demo.fileFrom(toggleAndShoot), 640), still);
                    assertThat(ImageFiles.read(demo.fileFrom(toggleAndShoot), 640))
                            .as(layout)
                            .matches(PixelDiff.from(still));
                }
            } finally {
                desktop.run("setxkbmap", "us");
            }

            demo.fileFrom("key space key s");
            demo.signal("STOP");
            Thread.sleep(4500);
            demo.signal("CONT");
            demo.screenshot();
            assertThat(demo.screenshot()).as("the shockwave has not run out").matches(PixelDiff.from(still));
            assertThat(demo.quit()).isEmpty();
        }
    }

    @Test
    void onHiDpiTheOverlayGrowsAndTheRippleStaysUnderThePointer() {
        desktop.run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 192");
        try (DemoDriver demo = start("--size 1000x760")) {
            Pixels still = demo.screenshot();
            assertThat(sizeOf(still)).isEqualTo(new Size(1000, 760));
            demo.send("at 600 450 click 1");
            PixelDiff.between(still, demo.screenshotWhen("a ripple shows", PixelDiff.from(still)))
                    .assertCentredOn(600, 450, 12);
            // At scale 1 the panel would start right of this.
            assertThat(demo.fileFrom("key Tab at 400 690 click 1")).hasExtension("toml");
            demo.send("key Tab");
            assertThat(demo.quit()).isEmpty();
        } finally {
            desktop.run("xprop", "-root", "-remove", "RESOURCE_MANAGER");
        }
    }

    @Test
    void whatIsWrongAtTheStartEndsItWithAReason() throws IOException {
        Files.writeString(folder.resolve("broken.png"), "not a picture");
        Program.Outcome badTexture = desktop.on(
                        Program.jar("--validate", "--scene", "still.toml", "--set", "water.texture=broken.png"))
                .in(folder)
                .run();
        assertThat(badTexture.status()).isEqualTo(2);
        assertThat(badTexture.err()).contains("broken.png is not a PNG").doesNotContain("\tat ");

        Program.Outcome noDisplay =
                Program.jar().withoutEnv("DISPLAY", "WAYLAND_DISPLAY").run();
        assertThat(noDisplay.status()).isEqualTo(1);
        assertThat(noDisplay.err().lines()).singleElement().asString().contains("no display", "render");
    }

    private DemoDriver start(String options) {
        return new DemoDriver(desktop, folder, "--scene still.toml --size 640x480 " + options);
    }

    private static Size sizeOf(Pixels picture) {
        return new Size(picture.width(), picture.height());
    }

    private static void assertSame(Pixels actual, Pixels expected) {
        assertThat(PixelDiff.between(expected, actual).across().getCount())
                .as("changed values")
                .isZero();
    }
}
