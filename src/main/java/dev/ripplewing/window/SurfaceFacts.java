package dev.ripplewing.window;

import static dev.ripplewing.gpu.GpuException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSurface.*;

import dev.ripplewing.scene.Size;
import java.util.Arrays;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkSurfaceCapabilitiesKHR;
import org.lwjgl.vulkan.VkSurfaceFormatKHR;

/**
 * What a window's surface allows, as plain data, so that decisions about systems we do not have can be tested.
 *
 * @param current -1 by -1 where the swapchain decides the window's size, as on Wayland
 * @param maxImages 0 if there is no limit
 * @param formats those offered in the sRGB colour space
 */
record SurfaceFacts(
        Size current,
        Size smallest,
        Size largest,
        int minImages,
        int maxImages,
        int transform,
        int compositeAlphas,
        List<Integer> formats,
        List<Integer> presentModes) {

    static SurfaceFacts of(VkPhysicalDevice device, long surface) {
        try (MemoryStack stack = stackPush()) {
            var limits = VkSurfaceCapabilitiesKHR.malloc(stack);
            check(vkGetPhysicalDeviceSurfaceCapabilitiesKHR(device, surface, limits), "query the window");
            return new SurfaceFacts(
                    size(limits.currentExtent()),
                    size(limits.minImageExtent()),
                    size(limits.maxImageExtent()),
                    limits.minImageCount(),
                    limits.maxImageCount(),
                    limits.currentTransform(),
                    limits.supportedCompositeAlpha(),
                    formats(device, surface),
                    presentModes(device, surface));
        }
    }

    private static List<Integer> formats(VkPhysicalDevice device, long surface) {
        int[] count = {0};
        check(vkGetPhysicalDeviceSurfaceFormatsKHR(device, surface, count, null), "list the window's formats");
        try (var offered = VkSurfaceFormatKHR.calloc(count[0])) {
            check(vkGetPhysicalDeviceSurfaceFormatsKHR(device, surface, count, offered), "list the window's formats");
            return offered.limit(count[0]).stream()
                    .filter(it -> it.colorSpace() == VK_COLOR_SPACE_SRGB_NONLINEAR_KHR)
                    .map(VkSurfaceFormatKHR::format)
                    .toList();
        }
    }

    private static List<Integer> presentModes(VkPhysicalDevice device, long surface) {
        int[] count = {0};
        check(vkGetPhysicalDeviceSurfacePresentModesKHR(device, surface, count, null), "list present modes");
        int[] modes = new int[count[0]];
        check(vkGetPhysicalDeviceSurfacePresentModesKHR(device, surface, count, modes), "list present modes");
        return Arrays.stream(modes, 0, count[0]).boxed().toList();
    }

    private static Size size(VkExtent2D extent) {
        return new Size(extent.width(), extent.height());
    }
}
