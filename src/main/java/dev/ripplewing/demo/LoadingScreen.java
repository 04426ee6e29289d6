package dev.ripplewing.demo;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.overlay.Overlay;
import dev.ripplewing.window.PresentMode;
import dev.ripplewing.window.Presenter;
import dev.ripplewing.window.Window;
import java.util.function.Consumer;

/**
 * Shows progress during the first frame, in which the driver compiles the shaders. With nothing in its cache, that takes
 * seconds.
 */
final class LoadingScreen {
    /** A few more than the passes of the heaviest preset's first frame. */
    private static final int STEPS = 14;

    /** Each update may wait for the display, so a fast start gets only the first. */
    private static final long UPDATE_NANOS = 100_000_000;

    private static final byte[] BACKGROUND = {0x16, 0x30, 0x36, -1};

    private final Window window;
    private final Gpu gpu;
    private final Presenter presenter;
    private final Overlay overlay;
    private final Image background;
    private int passes;
    private long shownAt;

    LoadingScreen(Window window, Gpu gpu, Presenter presenter, Overlay overlay) {
        this.window = window;
        this.gpu = gpu;
        this.presenter = presenter;
        this.overlay = overlay;
        background = new Image(gpu.owner(), gpu.device(), Image.Spec.of(Format.RGBA8, 1, 1));
        gpu.run(cmd -> Transfers.upload(cmd, background, bytes -> bytes.put(BACKGROUND)));
    }

    /** Input that comes meanwhile stays in the window's queue. */
    void showDuring(Consumer<Commands> firstFrame) {
        show();
        gpu.frames().runInSteps(firstFrame, () -> {
            passes++;
            if (System.nanoTime() - shownAt > UPDATE_NANOS) {
                show();
            }
        });
    }

    private void show() {
        window.poll(0);
        presenter.acquire(PresentMode.FIFO).ifPresent(screen -> {
            Commands cmd = gpu.frames().begin();
            double done = Math.min(passes + 1, STEPS - 1) / (double) STEPS;
            presenter.present(
                    cmd,
                    background,
                    overlay.composeLoading(cmd, screen, window.metrics().contentScale(), done));
        });
        shownAt = System.nanoTime();
    }
}
