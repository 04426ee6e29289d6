package dev.ripplewing.cli;

import dev.ripplewing.bench.FrameSink;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Shutdown;
import dev.ripplewing.scene.Size;
import dev.ripplewing.window.Input;
import dev.ripplewing.window.PresentMode;
import dev.ripplewing.window.Presenter;
import dev.ripplewing.window.Window;
import java.util.Locale;
import java.util.Queue;
import java.util.function.Consumer;
import org.lwjgl.glfw.GLFW;

/** Shows the benchmark's frames. Esc, or closing the window, counts as Ctrl-C. */
final class BenchWindow {
    private static final double IDLE_SECONDS = 0.05;

    private final Window window;
    private final PresentMode wanted;
    private final Consumer<String> notes;
    private PresentMode used;

    /** Pictures of another size are stretched to fill it. */
    BenchWindow(Owner desktop, Size size, PresentMode wanted, Consumer<String> notes) {
        this.notes = notes;
        this.wanted = wanted;
        used = wanted;
        window = new Window(desktop, "Ripplewing benchmark", false);
        window.showInPixels(size);
    }

    /** What the frames so far were presented in. */
    String modeName() {
        return used.name().toLowerCase(Locale.ROOT);
    }

    FrameSink open(Gpu.Options options) {
        Gpu gpu = window.openGpu(options);
        Presenter presenter = new Presenter(gpu, window);
        return new FrameSink() {
            @Override
            public Gpu gpu() {
                return gpu;
            }

            @Override
            public void await() {
                pollEvents(0);
                while (presenter.acquire(wanted).isEmpty()) {
                    pollEvents(IDLE_SECONDS);
                }
                if (used != presenter.mode()) {
                    used = presenter.mode();
                    notes.accept("ripplewing: this window lacks that present mode, so " + modeName() + " is used");
                }
            }

            @Override
            public void submit(Commands cmd, Image picture) {
                presenter.present(cmd, picture, () -> {});
            }
        };
    }

    private void pollEvents(double seconds) {
        Queue<Input> inputs = window.poll(seconds);
        if (window.closing()
                || inputs.stream().anyMatch(it -> it instanceof Input.Key key && key.token() == GLFW.GLFW_KEY_ESCAPE)) {
            Shutdown.request();
        }
        inputs.clear();
        Shutdown.check();
    }
}
