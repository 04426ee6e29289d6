package dev.ripplewing.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;

import dev.ripplewing.testing.VulkanInterceptor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import org.lwjgl.vulkan.VkPresentInfoKHR;
import org.lwjgl.vulkan.VkSwapchainCreateInfoKHR;

/** Checks two rules that lavapipe forgives and older validation layers do not know. */
final class SwapchainWatch implements VulkanInterceptor.Listener {
    private final Map<Integer, Long> semaphoreOfImage = new HashMap<>();
    private final List<String> breaches = new ArrayList<>();
    private boolean alive;
    private int presents;

    static SwapchainWatch install() {
        SwapchainWatch watch = new SwapchainWatch();
        VulkanInterceptor.install("vk(CreateSwapchain|DestroySwapchain|QueuePresent)KHR", watch);
        return watch;
    }

    void assertOrderly() {
        assertThat(breaches).isEmpty();
        assertThat(presents).isGreaterThan(50);
    }

    @Override
    public long call(String function, long[] arguments, LongSupplier driver) {
        if (function.equals("vkQueuePresentKHR")) {
            var info = VkPresentInfoKHR.create(arguments[1]);
            long semaphore = info.pWaitSemaphores().get(0);
            if (semaphoreOfImage.computeIfAbsent(info.pImageIndices().get(0), it -> semaphore) != semaphore
                    || Collections.frequency(semaphoreOfImage.values(), semaphore) > 1) {
                breaches.add("images and the semaphores of their presents do not pair off");
            }
            presents++;
        } else {
            boolean creates = function.equals("vkCreateSwapchainKHR");
            if (creates
                    && (alive || VkSwapchainCreateInfoKHR.create(arguments[1]).oldSwapchain() != VK_NULL_HANDLE)) {
                breaches.add("a swapchain is made before the old one is gone");
            }
            alive = creates;
            semaphoreOfImage.clear();
        }
        return driver.getAsLong();
    }
}
