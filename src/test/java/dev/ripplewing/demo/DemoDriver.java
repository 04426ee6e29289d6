package dev.ripplewing.demo;

import static dev.ripplewing.testing.Desktop.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.media.ImageFiles;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.Size;
import dev.ripplewing.testing.Desktop;
import dev.ripplewing.testing.Program;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** Starts the jar's demo under validation, and drives it from outside: by mouse, keyboard and screen. */
final class DemoDriver implements AutoCloseable {
    private final Desktop desktop;
    private final Program.Running demo;
    private final String window;

    DemoDriver(Desktop desktop, Path folder, String options) {
        this.desktop = desktop;
        demo = desktop.on(Program.jar(("demo --validate " + options).split(" ")))
                .in(folder)
                .start();
        try {
            untilFocused(true);
            window = desktop.xdotool("getwindowfocus");
        } catch (AssertionError e) {
            demo.close();
            throw e;
        }
    }

    /** Runs xdotool. {@code W} stands for the window, and {@code at X Y} moves the pointer within it. */
    void send(String line) {
        desktop.xdotool(line.replaceAll("\\bat\\b", "mousemove --window W").replaceAll("\\bW\\b", window));
    }

    void until(String what, BooleanSupplier condition) {
        await(what, () -> {
            assertThat(demo.process().isAlive())
                    .as("the demo runs. It wrote: %s", demo.err())
                    .isTrue();
            return condition.getAsBoolean();
        });
    }

    /** A window that has the keyboard is on the screen, and in its place. */
    void untilFocused(boolean focused) {
        until("the window's focus is " + focused, () -> focused == desktop.demoHasFocus());
    }

    /** Presses S. All earlier input has been dealt with by the time the file is there. */
    Pixels screenshot() {
        return ImageFiles.read(fileFrom("key s"), Size.MAX_FRAME_SIDE);
    }

    /** Takes screenshots until one is as wanted. */
    Pixels screenshotWhen(String what, Predicate<Pixels> wanted) {
        Pixels[] last = new Pixels[1];
        until(what, () -> {
            last[0] = screenshot();
            return wanted.test(last[0]);
        });
        return last[0];
    }

    /** Does something that makes the demo write a file. */
    Path fileFrom(String action) {
        int before = demo.out().length();
        send(action);
        until("a file is written", () -> demo.out().substring(before).endsWith("\n"));
        return Path.of(demo.out().substring(before).strip().replaceFirst("^Wrote ", ""));
    }

    /** A part of the window as the screen shows it, overlay and all. */
    Pixels screenRegion(int left, int top, Size size) {
        send("at " + left + " " + top);
        String[] place = desktop.xdotool("getmouselocation").split("[ :]", -1);
        return Desktop.look(desktop.screenFile(), Integer.parseInt(place[1]), Integer.parseInt(place[3]), size);
    }

    void signal(String name) {
        desktop.run("sh", "-c", "kill -" + name + " " + demo.process().pid());
    }

    String errors() {
        return demo.err();
    }

    /** Waits for the end, and returns all on standard error but the info on software rendering. */
    List<String> exitsWith(int status) {
        Program.Outcome outcome = demo.await();
        assertThat(outcome.status()).as(outcome.err()).isEqualTo(status);
        return outcome.err()
                .lines()
                .filter(line -> !line.startsWith("Software rendering"))
                .toList();
    }

    List<String> quit() {
        send("key Escape");
        return exitsWith(0);
    }

    @Override
    public void close() {
        demo.close();
        await(
                "the window is gone",
                () -> desktop.tryXdotool("getwindowname " + window).status() != 0);
    }
}
