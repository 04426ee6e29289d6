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
        try (User user = start("")) {
            Pixels still = user.screenshot();
            assertThat(sizeOf(still)).isEqualTo(new Size(640, 480));

            user.does("at 400 290 click 1");
            Change.between(still, user.screenshotWhen("a ripple shows", Change.from(still)))
                    .assertCentredOn(400, 290, 8);
            user.does("key space key 1");
            assertSame(user.screenshot(), still);
            user.does("key 1");
            assertThat(user.screenshot()).matches(Change.from(still));
            user.does("key space key r");
            assertSame(user.screenshot(), still);

            user.does("at 200 260 mousedown 1 at 300 260 at 440 260 mouseup 1");
            Pixels furrow = user.screenshotWhen(
                    "the drag shows", it -> Change.between(still, it).width() > 240);
            Change.between(still, furrow).assertCentredOn(320, 260, 12);

            user.does("key r at 250 300 click 3");
            Change.between(still, user.screenshotWhen("a shockwave shows", Change.from(still)))
                    .assertCentredOn(250, 300, 12);
            user.does("key 2");
            assertSame(user.screenshot(), still);
            assertThat(user.quits()).isEmpty();
        }
    }

    @Test
    void theKeysDoWhatTheHelpSays() {
        try (User user = start("--set water.grid=[64,64]")) {
            Pixels still = user.screenshot();
            user.does("key 3");
            Pixels flying = user.screenshotWhen("butterflies show", Change.from(still));
            user.screenshotWhen("they move", Change.from(flying));
            user.does("key space");
            Pixels paused = user.screenshot();
            for (String key : List.of("h", "h", "v", "v")) {
                user.screenshot(); // by now, the frames before the last key have left the queue
                Pixels help = user.sees(20, 20, HELP);
                user.does("key " + key);
                user.until(key + " changes the help", () -> Change.from(help).test(user.sees(20, 20, HELP)));
            }
            assertSame(user.screenshot(), paused);

            user.does("key p key Right key Up at 250 200 click 4 key Tab");
            Scene turned = Scene.read(user.fileFrom(SAVE));
            assertThat(turned.get(Water.SOLVER)).isEqualTo(Water.Solver.PHYSICAL);
            assertThat(turned.get(View.YAW)).isPositive();
            assertThat(turned.get(View.PITCH)).isGreaterThan(Scene.defaults().get(View.PITCH));
            assertThat(turned.get(View.DISTANCE)).isLessThan(Scene.defaults().get(View.DISTANCE));

            user.does("key r at 200 0 mousedown 2 at 40 479 mouseup 2");
            Scene dragged = Scene.read(user.fileFrom(SAVE));
            assertThat(dragged.get(Water.SOLVER)).isEqualTo(Water.Solver.CLASSIC);
            assertThat(dragged.get(View.YAW)).isCloseTo(60, within(1.0));
            assertThat(dragged.get(View.PITCH)).isEqualTo(90);

            user.does("key n");
            Scene preset = Scene.read(user.fileFrom(SAVE));
            assertThat(preset.get(Settings.AUTOPLAY)).as("the showcase").isTrue();
            assertThat(preset.get(Water.GRID)).as("--set still holds").isEqualTo(new Size(64, 64));
            assertThat(user.quits()).isEmpty();
        }
    }

    @Test
    void thePanelChangesSettingsAndKeepsThePointerFromTheWater() {
        try (User user = start("")) {
            Pixels still = user.screenshot();
            user.does("key Tab at 350 60 click 1 click 3 click 4 mousedown 1 at 330 300 at 200 300 mouseup 1");
            user.does("at 400 300 mousedown 2 at 200 200 mouseup 2 at 400 300 click 4");
            // A ripple would show by the next tick, and the one made here proves that a tick has passed.
            user.does("at 200 300 click 1");
            Change ripple = Change.between(still, user.screenshotWhen("a ripple shows", Change.from(still)));
            ripple.assertCentredOn(200, 300, 8);
            assertThat(ripple.width()).isLessThan(160);

            user.does("at 480 150 mousedown 1 at 630 300 mouseup 1");
            user.does("at 580 125 click 1 key 1 key 2 key 9 key BackSpace key Home key minus key Return");
            user.does("at 580 125 click 1 key 7 key Escape");
            user.does("at 580 125 click 1 key 9 key 9 key 9 key Return");
            Scene expected = Scene.read(folder.resolve("still.toml"))
                    .with(View.SUN_ELEVATION, 90.0)
                    .with(View.SUN_AZIMUTH, -12.0);
            Scene saved = Scene.read(user.fileFrom(SAVE));
            assertThat(Settings.all())
                    .filteredOn(setting -> !saved.get(setting).equals(expected.get(setting)))
                    .isSubsetOf(View.QUALITY);

            user.does("at 350 203 click 1");
            assertThat(Scene.read(user.fileFrom(SAVE)).get(Settings.AUTOPLAY))
                    .as("the showcase")
                    .isTrue();
            assertThat(user.quits()).singleElement().asString().contains("view.sun_azimuth must be", "999");
        }
    }

    @Test
    void itSurvivesResizingFullscreenAndMinimising() {
        try (User user = start("")) {
            for (int i = 0; i < 12; i++) {
                user.does("windowsize W " + (90 + 67 * i % 500) + " " + (1 + 131 * i % 400));
            }
            user.does("windowsize W 501 333");
            user.screenshotWhen("it has the new size", it -> sizeOf(it).equals(new Size(501, 333)));
            user.does("key h key F11");
            user.screenshotWhen("it fills the screen", it -> sizeOf(it).equals(Desktop.SCREEN));
            user.does("key F11");
            user.screenshotWhen("it is back", it -> sizeOf(it).equals(new Size(501, 333)));

            user.does("windowminimize W");
            user.untilFocused(false);
            user.does("windowactivate W");
            user.untilFocused(true);
            user.does("key 1 key Left key Left");
            Size top = new Size(501, 200);
            user.until("the screen shows the picture again", () -> !Change.from(user.sees(0, 0, top))
                    .test(user.screenshot()));
            user.does("key alt+F4");
            assertThat(user.exitsWith(0)).isEmpty();
        }
    }

    @Test
    void aBadChangeIsShownAndUndoneAndASavedFileIsReloaded() throws IOException {
        Files.writeString(folder.resolve("broken.png"), "not a picture");
        Path file = folder.resolve("still.toml");
        try (User user = start("--set water.grid=[100,100]")) {
            Pixels still = user.screenshot();
            user.does("key p");
            user.until("the grid is refused", () -> user.errors().contains("powers of two"));
            user.until("that shows in red", () -> {
                Pixels notice = user.sees(320, 465, new Size(1, 1));
                return notice.get(0, 0, 0) > 2 * notice.get(0, 0, 1);
            });
            Files.writeString(file, STILL + "[view]\npich = 80\n");
            user.until("the key is refused", () -> user.errors().contains("line 15"));
            Files.writeString(file, STILL + "[picture]\nfile = 'broken.png'\n");
            user.until("the picture is refused", () -> user.errors().contains("not a PNG"));
            assertSame(user.screenshot(), still);

            Files.writeString(file, STILL + "[view]\npitch = 80\n");
            Pixels steeper = user.screenshotWhen("the edit shows", Change.from(still));
            user.does("key r");
            assertSame(user.screenshot(), steeper);
            user.signal("TERM");
            assertThat(user.exitsWith(128 + 15))
                    .noneMatch(line -> line.contains("validation") || line.contains("\tat "));
        }
    }

    @ParameterizedTest
    @CsvSource({"Escape, 0", "TERM, 143"})
    void aRecordingReplaysAsWhatWasOnTheScreen(String exit, int status) {
        Pixels seen;
        try (User user = start("--record take.toml --set tick_rate=30 --set water.damping=0.999")) {
            Pixels still = user.screenshot();
            user.does("at 300 200 click 1 key r at 200 260 mousedown 1 at 300 280 at 440 260 mouseup 1 key Left");
            user.screenshotWhen("the drag shows", Change.from(still));
            user.does("key 3 at 400 290 click 1 click 4 at 250 300 click 3");
            user.screenshot();
            user.does("key space");
            seen = user.screenshot();
            if (status == 0) {
                user.does("key " + exit);
            } else {
                user.signal(exit);
            }
            user.exitsWith(status);
        }
        Scene take = Scene.read(folder.resolve("take.toml"));
        assertThat(take.events()).hasAtLeastOneElementOfType(Stroke.class);
        double end = take.events().get(take.events().size() - 1).time();
        assertThat(Rig.picture(take, end, 640, 480).rgba()).isEqualTo(seen.rgba());
    }

    /** Keys are sent by their X keycodes: 11 is the second digit's place, 39 is S's on QWERTY and 47 on Dvorak. */
    @Test
    void otherLayoutsWorkAndAStallIsNotMadeUpFor() throws InterruptedException {
        try (User user = start("--set distortion.lifetime=6")) {
            Pixels still = user.screenshot();
            user.does("key space at 250 300 click 3");
            try {
                for (String layout : List.of("fr", "de", "ru", "us(dvorak)")) {
                    desktop.run("setxkbmap", layout);
                    String toggleAndShoot = "key 11 key " + (layout.contains("dvorak") ? 47 : 39);
                    assertSame(ImageFiles.read(user.fileFrom(toggleAndShoot), 640), still);
                    assertThat(ImageFiles.read(user.fileFrom(toggleAndShoot), 640))
                            .as(layout)
                            .matches(Change.from(still));
                }
            } finally {
                desktop.run("setxkbmap", "us");
            }

            user.fileFrom("key space key s");
            user.signal("STOP");
            Thread.sleep(6500);
            user.signal("CONT");
            user.screenshot();
            assertThat(user.screenshot()).as("the shockwave has not run out").matches(Change.from(still));
            assertThat(user.quits()).isEmpty();
        }
    }

    @Test
    void onHiDpiTheOverlayGrowsAndTheRippleStaysUnderThePointer() {
        desktop.run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 192");
        try (User user = start("--size 1000x760")) {
            Pixels still = user.screenshot();
            assertThat(sizeOf(still)).isEqualTo(new Size(1000, 760));
            user.does("at 600 450 click 1");
            Change.between(still, user.screenshotWhen("a ripple shows", Change.from(still)))
                    .assertCentredOn(600, 450, 12);
            // At scale 1 the panel would start right of this.
            assertThat(user.fileFrom("key Tab at 400 690 click 1")).hasExtension("toml");
            assertThat(user.quits()).isEmpty();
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

    private User start(String options) {
        return new User(desktop, folder, "--scene still.toml --size 640x480 " + options);
    }

    private static Size sizeOf(Pixels picture) {
        return new Size(picture.width(), picture.height());
    }

    private static void assertSame(Pixels actual, Pixels expected) {
        assertThat(Change.between(expected, actual).across().getCount())
                .as("changed values")
                .isZero();
    }
}
