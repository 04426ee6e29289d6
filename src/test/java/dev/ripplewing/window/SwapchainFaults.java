package dev.ripplewing.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.vulkan.KHRSurface.VK_ERROR_SURFACE_LOST_KHR;
import static org.lwjgl.vulkan.KHRSwapchain.VK_ERROR_OUT_OF_DATE_KHR;
import static org.lwjgl.vulkan.KHRSwapchain.VK_SUBOPTIMAL_KHR;
import static org.lwjgl.vulkan.VK10.*;

import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.GpuException;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.Size;
import dev.ripplewing.testing.Desktop;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;

/** Presents to a real window under validation, while putting other systems' answers in place of the driver's. */
final class SwapchainFaults implements Presenter.Answers {
    private final Window window;
    private final Gpu gpu;
    private final Presenter presenter;
    private final Image picture;
    private final Queue<Integer> acquires = new ArrayDeque<>();
    private final Queue<Integer> presents = new ArrayDeque<>();
    private final Set<Swapchain> swapchains = new HashSet<>();
    private Size extent;
    private Format format = Format.BGRA8;
    private int extraImages;

    private SwapchainFaults(Window window, Gpu gpu) {
        this.window = window;
        this.gpu = gpu;
        presenter = new Presenter(gpu, window, this);
        picture = new Image(gpu.owner(), gpu.device(), Image.Spec.of(Format.RGBA8, 1, 1));
    }

    public static void main(String[] args) {
        SwapchainWatch watch = SwapchainWatch.install();
        try (Owner owner = new Owner()) {
            Window window = new Window(owner, "SwapchainFaults", true);
            try (Gpu gpu = window.openGpu(new Gpu.Options(null, true))) {
                window.showInPixels(new Size(200, 100));
                SwapchainFaults faults = new SwapchainFaults(window, gpu);
                Desktop.await("a frame shows", () -> faults.frames(1) == 1);
                faults.results();
                faults.surfaces();
                faults.colours(Path.of(args[0]));
                faults.losses();
            }
        }
        watch.assertOrderly();
    }

    private void results() {
        expect("all is well", 10, 0);
        acquires.add(VK_ERROR_OUT_OF_DATE_KHR);
        expect("out of date once", 9, 1);
        acquires.addAll(Collections.nCopies(5, VK_ERROR_OUT_OF_DATE_KHR));
        expect("out of date five times running", 5, 5);
        presents.add(VK_ERROR_OUT_OF_DATE_KHR);
        expect("a present is refused", 10, 1);
        acquires.addAll(List.of(VK_TIMEOUT, VK_TIMEOUT, VK_NOT_READY));
        expect("a hidden window", 7, 0);
        acquires.add(VK_SUBOPTIMAL_KHR);
        expect("suboptimal once", 10, 1);
        presents.addAll(Collections.nCopies(10, VK_SUBOPTIMAL_KHR));
        expect("suboptimal for good, and a rebuild has not helped", 10, 0);
        expect("all is well again", 10, 0);
    }

    private void surfaces() {
        for (Size none : List.of(new Size(0, 0), new Size(120, 0))) {
            extent = none;
            acquires.add(VK_ERROR_OUT_OF_DATE_KHR);
            expect("the surface is " + none, 0, 0);
            extent = null;
            expect("it is back", 10, 1);
        }
        extent = new Size(-1, -1);
        extraImages = 2;
        acquires.add(VK_ERROR_OUT_OF_DATE_KHR);
        expect("no size of its own and many images, as on Wayland", 9, 1);
        extent = null;
    }

    /** Each format gets its own shade, so that what is read back cannot be left over from the one before. */
    private void colours(Path screen) {
        window.toggleFullscreen();
        for (Format forced : List.of(Format.BGRA8_SRGB, Format.BGRA8)) {
            format = forced;
            byte[] colour = {(byte) 255, (byte) 128, (byte) (forced.srgb() ? 10 : 70), (byte) 255};
            gpu.run(cmd -> Transfers.upload(cmd, picture, bytes -> bytes.put(colour)));
            acquires.add(VK_ERROR_OUT_OF_DATE_KHR);
            Desktop.await(forced + " shows the colour as it is", () -> {
                frames(1);
                Pixels shown = Desktop.look(screen, 100, 100, new Size(1, 1));
                return IntStream.range(0, 3)
                        .allMatch(i -> Math.abs(shown.get(0, 0, i) - Byte.toUnsignedInt(colour[i])) <= 1);
            });
        }
    }

    private void losses() {
        acquires.add(VK_ERROR_SURFACE_LOST_KHR);
        assertThatThrownBy(() -> frames(1)).isInstanceOf(GpuException.class).hasMessageContaining("Start again");
        presents.add(VK_ERROR_DEVICE_LOST);
        assertThatThrownBy(() -> frames(5)).isInstanceOf(GpuException.class).hasMessageContaining("reset or removed");
    }

    /** Tries ten frames. */
    private void expect(String when, int shown, int rebuilds) {
        int before = swapchains.size();
        assertThat(frames(10)).as("frames shown: " + when).isEqualTo(shown);
        assertThat(swapchains.size() - before).as("rebuilds: " + when).isEqualTo(rebuilds);
    }

    /** Returns how many were presented. */
    private int frames(int tries) {
        int shown = 0;
        for (int i = 0; i < tries; i++) {
            window.poll(0).clear();
            if (presenter.acquire(PresentMode.FIFO).isPresent()) {
                presenter.present(gpu.frames().begin(), picture, () -> {});
                shown++;
            }
        }
        return shown;
    }

    @Override
    public SurfaceFacts facts(Gpu asked) {
        SurfaceFacts real = Presenter.Answers.super.facts(asked);
        return new SurfaceFacts(
                extent == null ? real.current() : extent,
                real.smallest(),
                real.largest(),
                real.minImages() + extraImages,
                real.maxImages(),
                real.transform(),
                real.compositeAlphas(),
                List.of(format.vk),
                real.presentModes());
    }

    /** Only a suboptimal acquire gives an image. A real timeout, on a busy machine, is waited out. */
    @Override
    public int acquire(Swapchain swapchain) {
        swapchains.add(swapchain);
        int result = acquires.isEmpty() ? VK_SUCCESS : acquires.remove();
        if (result == VK_SUCCESS || result == VK_SUBOPTIMAL_KHR) {
            int real;
            do {
                real = swapchain.acquire();
            } while (real == VK_TIMEOUT);
            return real == VK_SUCCESS ? result : real;
        }
        return result;
    }

    @Override
    public int present(Swapchain swapchain) {
        int real = swapchain.present();
        return presents.isEmpty() ? real : presents.remove();
    }
}
