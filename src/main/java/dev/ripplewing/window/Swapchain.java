package dev.ripplewing.window;

import static dev.ripplewing.gpu.GpuException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSurface.VK_COLOR_SPACE_SRGB_NONLINEAR_KHR;
import static org.lwjgl.vulkan.KHRSwapchain.*;
import static org.lwjgl.vulkan.VK10.*;

import dev.ripplewing.gpu.FrameRing;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.Handles;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.PingPong;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkPresentInfoKHR;
import org.lwjgl.vulkan.VkSemaphoreCreateInfo;
import org.lwjgl.vulkan.VkSwapchainCreateInfoKHR;

/** One swapchain, with its images and the semaphores that order their use. {@link Presenter} reads its results. */
final class Swapchain {
    /** Finite, because Wayland gives a hidden window no images, and the window must still answer. */
    private static final long ACQUIRE_NANOS = 100_000_000;

    /**
     * No fence tells when a present has finished waiting; only getting its image back does. So the semaphore that it
     * waits for belongs to the image, and not to the frame in flight.
     */
    private record Slide(Image image, long rendered) {}

    private final VkDevice device;
    private final FrameRing frames;
    private final long handle;
    private final List<Slide> slides = new ArrayList<>();

    /** One for each frame in flight, free again when that frame's fence has signalled. */
    private final PingPong<Long> acquired;

    private final int[] index = {0};

    Swapchain(Owner owner, Gpu gpu, SwapchainPlan plan) {
        device = gpu.device().handle();
        frames = gpu.frames();
        acquired = new PingPong<>(createSemaphore(owner), createSemaphore(owner));
        handle = owner.own(create(gpu.surface(), plan), it -> vkDestroySwapchainKHR(device, it, null));
        int[] count = {0};
        check(vkGetSwapchainImagesKHR(device, handle, count, null), "list the swapchain's images");
        long[] images = new long[count[0]];
        check(vkGetSwapchainImagesKHR(device, handle, count, images), "list the swapchain's images");
        var spec = Image.Spec.of(plan.format(), plan.size().width(), plan.size().height());
        for (long image : images) {
            slides.add(new Slide(new Image(owner, gpu.device(), spec, image), createSemaphore(owner)));
        }
    }

    /** Returns Vulkan's result. On success, {@link #image} is the one to draw to. */
    int acquire() {
        frames.awaitSlot();
        return vkAcquireNextImageKHR(device, handle, ACQUIRE_NANOS, acquired.current(), VK_NULL_HANDLE, index);
    }

    Image image() {
        return slides.get(index[0]).image();
    }

    /** Submits the frame being recorded and presents its image. Returns Vulkan's result. */
    int present() {
        long rendered = slides.get(index[0]).rendered();
        frames.submit(acquired.current(), rendered);
        acquired.swap();
        try (MemoryStack stack = stackPush()) {
            var info = VkPresentInfoKHR.calloc(stack)
                    .sType$Default()
                    .pWaitSemaphores(stack.longs(rendered))
                    .swapchainCount(1)
                    .pSwapchains(stack.longs(handle))
                    .pImageIndices(stack.ints(index[0]));
            return vkQueuePresentKHR(frames.queue(), info);
        }
    }

    private long create(long surface, SwapchainPlan plan) {
        try (MemoryStack stack = stackPush()) {
            var info = VkSwapchainCreateInfoKHR.calloc(stack)
                    .sType$Default()
                    .surface(surface)
                    .minImageCount(plan.images())
                    .imageFormat(plan.format().vk)
                    .imageColorSpace(VK_COLOR_SPACE_SRGB_NONLINEAR_KHR)
                    .imageExtent(it -> it.set(plan.size().width(), plan.size().height()))
                    .imageArrayLayers(1)
                    .imageUsage(VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT)
                    .preTransform(plan.transform())
                    .compositeAlpha(plan.compositeAlpha())
                    .presentMode(plan.presentMode().vk)
                    .clipped(true);
            return Handles.create("the swapchain", out -> vkCreateSwapchainKHR(device, info, null, out));
        }
    }

    private long createSemaphore(Owner owner) {
        try (MemoryStack stack = stackPush()) {
            var info = VkSemaphoreCreateInfo.calloc(stack).sType$Default();
            return owner.own(
                    Handles.create("a semaphore", out -> vkCreateSemaphore(device, info, null, out)),
                    it -> vkDestroySemaphore(device, it, null));
        }
    }
}
