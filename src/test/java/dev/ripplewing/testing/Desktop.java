package dev.ripplewing.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.gpu.Owner;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.Size;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** An X server and a window manager of the tests' own. */
public final class Desktop implements AutoCloseable {
    public static final Size SCREEN = new Size(1280, 960);

    private static final Duration PATIENCE = Duration.ofSeconds(40);
    private static final Duration GLANCE = Duration.ofMillis(30);

    private final Owner owner = new Owner();
    private final Path folder;
    private final String display;

    /** The server keeps its screen in {@code folder}, as a file. */
    public Desktop(Path folder) {
        this.folder = folder;
        String options = "Xvfb -displayfd 1 -nolisten tcp -noreset -nocursor -fbdir . -screen 0 " + SCREEN + "x24";
        try {
            Program.Running server = keep(Program.command(options.split(" ")).in(folder));
            await("Xvfb starts", () -> server.out().endsWith("\n"));
            display = ":" + server.out().strip();
            keep(on(Program.command("openbox", "--sm-disable")).env("HOME", folder.toString()));
            await("openbox starts", () -> tryXdotool("get_num_desktops").status() == 0);
        } catch (RuntimeException | AssertionError e) {
            owner.close();
            throw e;
        }
    }

    /** Sends a program's windows here. */
    public Program on(Program program) {
        // Without a runtime folder, Mesa complains as it looks for Wayland.
        return program.env("DISPLAY", display)
                .env("XDG_RUNTIME_DIR", folder.toString())
                .withoutEnv("WAYLAND_DISPLAY");
    }

    /** Runs a command that must succeed, and returns its output. */
    public String run(String... words) {
        Program.Outcome outcome = on(Program.command(words)).run();
        assertThat(outcome.status())
                .as("%s: %s", String.join(" ", words), outcome.err())
                .isZero();
        return outcome.out().strip();
    }

    public String xdotool(String line) {
        return run(("xdotool " + line).split(" "));
    }

    public Program.Outcome tryXdotool(String line) {
        return on(Program.command(("xdotool " + line).split(" "))).run();
    }

    public boolean demoHasFocus() {
        return tryXdotool("getwindowfocus getwindowname").out().startsWith("Ripplewing");
    }

    public Path screenFile() {
        return folder.resolve("Xvfb_screen0");
    }

    /** A part of the screen, from the XWD file that the server draws in. Its pixels come last, as BGRX. */
    public static Pixels look(Path screenFile, int left, int top, Size size) {
        try {
            byte[] xwd = Files.readAllBytes(screenFile);
            int start = xwd.length - 4 * (int) SCREEN.area();
            byte[] rgba = new byte[4 * (int) size.area()];
            for (int i = 0; i < size.area(); i++) {
                int at = start + 4 * ((top + i / size.width()) * SCREEN.width() + left + i % size.width());
                System.arraycopy(new byte[] {xwd[at + 2], xwd[at + 1], xwd[at], -1}, 0, rgba, 4 * i, 4);
            }
            return new Pixels(size.width(), size.height(), rgba);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Polls until something is so. */
    public static void await(String what, BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            assertThat(Duration.ofNanos(System.nanoTime() - start))
                    .as("waiting until " + what)
                    .isLessThan(PATIENCE);
            LockSupport.parkNanos(GLANCE.toNanos());
        }
    }

    @Override
    public void close() {
        owner.close();
    }

    /** Asked to end, and not killed, the server takes its socket away. */
    private Program.Running keep(Program program) {
        Program.Running running = program.start();
        owner.onClose(() -> {
            try (running) {
                running.process().destroy();
                running.await();
            }
        });
        return running;
    }
}
