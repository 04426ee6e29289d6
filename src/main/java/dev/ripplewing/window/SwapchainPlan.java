package dev.ripplewing.window;

import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.GpuException;
import dev.ripplewing.scene.Size;
import java.util.List;
import java.util.Optional;

/** Every choice that goes into a swapchain. {@code images} is the least to ask for: a driver may make more. */
record SwapchainPlan(Size size, Format format, int images, PresentMode presentMode, int compositeAlpha, int transform) {
    private static final int UP_TO_THE_SWAPCHAIN = -1;

    /**
     * UNORM first: the picture is already encoded, and the overlay's colours are chosen to be blended so. An X server of
     * depth 30 offers only the last two.
     */
    private static final List<Format> FORMATS =
            List.of(Format.BGRA8, Format.RGBA8, Format.BGRA8_SRGB, Format.RGBA8_SRGB, Format.BGR10_A2, Format.RGB10_A2);

    /** Empty while the window has no area, when no swapchain may be created. */
    static Optional<SwapchainPlan> choose(SurfaceFacts surface, Size framebuffer, PresentMode mode) {
        Size size = size(surface, framebuffer);
        if (size.area() == 0 || framebuffer.area() == 0) {
            return Optional.empty();
        }
        return Optional.of(new SwapchainPlan(
                size,
                format(surface),
                images(surface),
                mode.orNearest(surface.presentModes()),
                // The bits run OPAQUE, PRE_MULTIPLIED, POST_MULTIPLIED, INHERIT; with alpha 1, any will do.
                Integer.lowestOneBit(surface.compositeAlphas()),
                surface.transform()));
    }

    private static Size size(SurfaceFacts surface, Size framebuffer) {
        if (surface.current().width() != UP_TO_THE_SWAPCHAIN) {
            return surface.current();
        }
        Size least = surface.smallest();
        Size most = surface.largest();
        return new Size(
                Math.max(least.width(), Math.min(framebuffer.width(), most.width())),
                Math.max(least.height(), Math.min(framebuffer.height(), most.height())));
    }

    private static Format format(SurfaceFacts surface) {
        return FORMATS.stream()
                .filter(format -> surface.formats().contains(format.vk))
                .findFirst()
                .orElseThrow(
                        () -> new GpuException(
                                "the window offers no sRGB format of 8 or 10 bits. Set the display to 24-bit colour, or use render"));
    }

    /** One on the screen and two in flight. More would only add latency. */
    private static int images(SurfaceFacts surface) {
        int wanted = Math.max(3, surface.minImages());
        return surface.maxImages() == 0 ? wanted : Math.min(wanted, surface.maxImages());
    }
}
