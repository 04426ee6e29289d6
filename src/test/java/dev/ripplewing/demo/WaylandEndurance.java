package dev.ripplewing.demo;

import static dev.ripplewing.testing.Desktop.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.media.ImageFiles;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.Size;
import dev.ripplewing.testing.Desktop;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Program;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The demo as a Wayland client, with no X server to fall back on, on a screen of two pixels to the point. */
@GpuTest
class WaylandEndurance {
    private static final Size SCREEN = new Size(1000, 800);

    private static final String STILL = "tick_rate = 4\npointer.radius = 0.03\n";
    private static final int NEVER = 0;

    @TempDir
    Path folder;

    /** Weston gets no on-screen keyboard, which GLFW would ask for at every click, and no lock screen. */
    @BeforeEach
    void writeFiles() throws IOException {
        Files.writeString(folder.resolve("weston.ini"), "[input-method]\npath=\n[shell]\nlocking=false\n");
        Files.writeString(folder.resolve("still.toml"), STILL);
    }

    @Test
    void underHeadlessWestonItPlaysAndEndsCleanly() {
        try (Program.Running weston = weston("headless", NEVER, it -> it);
                Program.Running demo = demo("--scene classic --size 800x600")) {
            await("the pond shows", () -> blueShare(screen()) > 0.05);
            Pixels first = screen();
            await("it moves", () -> PixelDiff.between(first, screen()).down().getCount() > 50_000);
            demo.process().destroy();
            assertEnds(demo, 128 + 15);
            assertThat(weston.process().isAlive()).isTrue();
        }
    }

    /** Headless Weston has no pointer, so this one runs in a window. */
    @Test
    void theSizeIsInPixelsAndTheRippleLandsUnderThePointer(@TempDir Path server) {
        try (Desktop desktop = new Desktop(server);
                Program.Running weston = weston("x11", NEVER, desktop::on);
                Program.Running demo = demo("--scene still.toml --size 400x300")) {
            await("the pond shows", () -> blueShare(screen()) > 0.01);
            await("it has its size", () -> screenshot(desktop, demo).width() == 400);
            desktop.xdotool("key F11");
            await("it fills the screen", () -> screenshot(desktop, demo).width() == SCREEN.width());

            // Weston in a window learns where the pointer really is only as it comes in from outside.
            desktop.xdotool("mousemove 5 5 sleep 0.2 getwindowfocus mousemove --window %1 620 470");
            Pixels still = screenshot(desktop, demo);
            desktop.xdotool("click 1");
            await("a ripple shows", () -> PixelDiff.from(still).test(screenshot(desktop, demo)));
            PixelDiff.between(still, screenshot(desktop, demo)).assertCentredOn(620, 470, 16);
            desktop.xdotool("key Escape");
            assertEnds(demo, 0);
            assertThat(weston.process().isAlive()).isTrue();
        }
    }

    /** A screen that has gone to sleep asks for no frames, as it does not of a window that is minimised. */
    @Test
    void aHiddenWindowStillAnswersAndPlaysOnWhenItShowsAgain(@TempDir Path server) throws Exception {
        try (Desktop desktop = new Desktop(server);
                Program.Running weston = weston("x11", 2, desktop::on);
                Program.Running demo = demo("--scene still.toml --size 400x300")) {
            await("the demo starts", () -> demo.err().contains("Software rendering"));
            for (String mistake : List.of("first", "second", "third")) {
                Thread.sleep(2000);
                Files.writeString(folder.resolve("still.toml"), STILL + mistake + " = 1");
                await("the demo reads the edit", () -> demo.err().contains("unknown key " + mistake));
            }
            desktop.xdotool("key shift sleep 0.5 key h");
            Pixels awake = screen();
            Files.writeString(folder.resolve("still.toml"), STILL + "view.pitch = 90\nview.distance = 0.3");
            await("the water fills the window", () -> {
                desktop.xdotool("key shift");
                return blueShare(screen()) > blueShare(awake) + 0.05;
            });
            Thread.sleep(5000);
            demo.process().destroy();
            assertThat(demo.process().onExit())
                    .as("it ends before shutdown loses patience")
                    .succeedsWithin(Duration.ofSeconds(15));
            assertEnds(demo, 128 + 15);
            assertThat(weston.process().isAlive()).isTrue();
        }
    }

    @Test
    void whereWaylandFailsOrIsPassedOverX11Serves(@TempDir Path server) {
        try (Desktop desktop = new Desktop(server);
                Program.Running weston = weston("headless", NEVER, it -> it)) {
            for (String socketAndOption : List.of("absent --validate", "wayland-test --x11")) {
                String[] words = socketAndOption.split(" ", -1);
                try (Program.Running demo = desktop.on(
                                Program.jar("--scene", "still.toml", "--size", "99x66", words[1]))
                        .env("XDG_RUNTIME_DIR", folder.toString())
                        .env("XDG_SESSION_TYPE", "wayland")
                        .env("WAYLAND_DISPLAY", words[0])
                        .in(folder)
                        .start()) {
                    await("it has an X window", desktop::demoHasFocus);
                    assertThat(screenshot(desktop, demo).width()).isEqualTo(99);
                    desktop.xdotool("key Escape");
                    assertEnds(demo, 0);
                }
            }
            assertThat(weston.process().isAlive()).isTrue();
        }
    }

    private Program.Running weston(String backend, int sleepSeconds, UnaryOperator<Program> place) {
        String line = "weston --backend=" + backend + "-backend.so --use-pixman --config="
                + folder.resolve("weston.ini")
                + " --debug --idle-time=" + sleepSeconds
                + " --socket=wayland-test --scale=2 --width=" + SCREEN.width() / 2 + " --height=" + SCREEN.height() / 2;
        Program.Running weston = place.apply(Program.command(line.split(" ")))
                .env("XDG_RUNTIME_DIR", folder.toString())
                .start();
        await("Weston starts", () -> Files.exists(folder.resolve("wayland-test")));
        return weston;
    }

    private Program.Running demo(String options) {
        return client(Program.jar(("demo --validate --set water.grid=[128,128] " + options).split(" ")))
                .start();
    }

    private Program client(Program program) {
        return program.env("XDG_RUNTIME_DIR", folder.toString())
                .env("WAYLAND_DISPLAY", "wayland-test")
                .withoutEnv("DISPLAY")
                .in(folder);
    }

    /** What the compositor shows. */
    private Pixels screen() {
        assertThat(client(Program.command("weston-screenshooter")).run().status())
                .isZero();
        File file = folder.toFile().listFiles((in, name) -> name.startsWith("wayland-screenshot"))[0];
        Pixels pixels = ImageFiles.read(file.toPath(), Size.MAX_FRAME_SIDE);
        assertThat(file.delete()).isTrue();
        return pixels;
    }

    /** What the demo saves. */
    private static Pixels screenshot(Desktop desktop, Program.Running demo) {
        int before = demo.out().length();
        desktop.xdotool("key s");
        await("a file is written", () -> demo.out().substring(before).endsWith("\n"));
        String file = demo.out().substring(before).strip().replaceFirst("^Wrote ", "");
        return ImageFiles.read(Path.of(file), Size.MAX_FRAME_SIDE);
    }

    private static double blueShare(Pixels pixels) {
        int blue = 0;
        for (int y = 0; y < pixels.height(); y++) {
            for (int x = 0; x < pixels.width(); x++) {
                blue += pixels.get(x, y, 2) > pixels.get(x, y, 0) + 50 ? 1 : 0;
            }
        }
        return (double) blue / SCREEN.area();
    }

    private static void assertEnds(Program.Running demo, int status) {
        Program.Outcome outcome = demo.await();
        assertThat(outcome.err()).doesNotContain("validation", "\tat ");
        assertThat(outcome.status()).as(outcome.err()).isEqualTo(status);
    }
}
