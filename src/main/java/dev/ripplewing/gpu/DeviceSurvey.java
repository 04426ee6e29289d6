package dev.ripplewing.gpu;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRPushDescriptor.VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfaceSupportKHR;
import static org.lwjgl.vulkan.VK13.*;

import dev.ripplewing.gpu.DeviceFacts.Kind;
import dev.ripplewing.gpu.DeviceFacts.Limits;
import dev.ripplewing.gpu.DeviceFacts.Subgroups;
import dev.ripplewing.gpu.DeviceFacts.Timestamps;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceMemoryProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties2;

/** Asks a driver for the {@link DeviceFacts}. */
public final class DeviceSurvey {
    private DeviceSurvey() {}

    /** {@code surface} is {@code VK_NULL_HANDLE} when there is no window. */
    public static DeviceFacts of(VkPhysicalDevice device, long surface) {
        try (MemoryStack stack = stackPush()) {
            var basic = VkPhysicalDeviceProperties.malloc(stack);
            vkGetPhysicalDeviceProperties(device, basic);
            var v11 = VkPhysicalDeviceVulkan11Properties.calloc(stack).sType$Default();
            var v12 = VkPhysicalDeviceVulkan12Properties.calloc(stack).sType$Default();
            var v13 = VkPhysicalDeviceVulkan13Properties.calloc(stack).sType$Default();
            String api = VK_API_VERSION_MAJOR(basic.apiVersion()) + "." + VK_API_VERSION_MINOR(basic.apiVersion());
            List<String> problems = new ArrayList<>();
            if (basic.apiVersion() < VK_API_VERSION_1_3) {
                problems.add("its driver has Vulkan " + api + ", and 1.3 is needed");
            } else {
                vkGetPhysicalDeviceProperties2(
                        device,
                        VkPhysicalDeviceProperties2.calloc(stack)
                                .sType$Default()
                                .pNext(v11)
                                .pNext(v12)
                                .pNext(v13));
            }
            var features = VkPhysicalDeviceFeatures.malloc(stack);
            vkGetPhysicalDeviceFeatures(device, features);
            if (!features.shaderStorageImageWriteWithoutFormat()) {
                problems.add("it lacks shaderStorageImageWriteWithoutFormat");
            }
            if (!extensions(device).contains(VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME)) {
                problems.add("it lacks " + VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME);
            }
            var families = queueFamilies(device, stack);
            int family = pickFamily(device, families, surface);
            if (family < 0) {
                problems.add(
                        surface == VK_NULL_HANDLE ? "it has no graphics queue" : "it cannot present to the window");
            }
            VkPhysicalDeviceLimits limits = basic.limits();
            return new DeviceFacts(
                    basic.deviceNameString(),
                    kind(basic.deviceType()),
                    DeviceFacts.Vendor.of(basic.vendorID()),
                    (v12.driverNameString() + " " + v12.driverInfoString()).strip(),
                    api,
                    List.copyOf(problems),
                    family,
                    new Limits(
                            limits.maxImageDimension2D(),
                            limits.maxComputeWorkGroupInvocations(),
                            limits.maxComputeWorkGroupSize(0),
                            limits.maxComputeWorkGroupSize(1),
                            limits.maxComputeSharedMemorySize(),
                            memory(device, kind(basic.deviceType()), stack),
                            features.samplerAnisotropy() ? limits.maxSamplerAnisotropy() : 1),
                    new Subgroups(
                            v11.subgroupSize(),
                            (v11.subgroupSupportedOperations() & VK_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT) != 0,
                            (v13.requiredSubgroupSizeStages() & VK_SHADER_STAGE_COMPUTE_BIT) != 0),
                    new Timestamps(
                            family < 0 ? 0 : families.get(family).timestampValidBits(), limits.timestampPeriod()));
        }
    }

    static Set<String> extensions(VkPhysicalDevice device) {
        return Names.extensions(
                (count, out) -> vkEnumerateDeviceExtensionProperties(device, (String) null, count, out));
    }

    private static VkQueueFamilyProperties.Buffer queueFamilies(VkPhysicalDevice device, MemoryStack stack) {
        IntBuffer count = stack.mallocInt(1);
        vkGetPhysicalDeviceQueueFamilyProperties(device, count, null);
        var families = VkQueueFamilyProperties.malloc(count.get(0), stack);
        vkGetPhysicalDeviceQueueFamilyProperties(device, count, families);
        return families;
    }

    private static int pickFamily(VkPhysicalDevice device, VkQueueFamilyProperties.Buffer families, long surface) {
        int needed = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
        for (int family = 0; family < families.remaining(); family++) {
            if ((families.get(family).queueFlags() & needed) == needed
                    && (surface == VK_NULL_HANDLE || presents(device, family, surface))) {
                return family;
            }
        }
        return -1;
    }

    /** An error counts as no: one driver's trouble with the window must not keep another from being tried. */
    private static boolean presents(VkPhysicalDevice device, int family, long surface) {
        int[] answer = {VK_FALSE};
        return vkGetPhysicalDeviceSurfaceSupportKHR(device, family, surface, answer) == VK_SUCCESS
                && answer[0] == VK_TRUE;
    }

    /** An integrated GPU may call only a sliver of memory its own, and use the system's just as well. */
    private static long memory(VkPhysicalDevice device, Kind kind, MemoryStack stack) {
        var memory = VkPhysicalDeviceMemoryProperties.malloc(stack);
        vkGetPhysicalDeviceMemoryProperties(device, memory);
        var sizes = memory.memoryHeaps().stream()
                .filter(heap -> kind != Kind.DISCRETE || (heap.flags() & VK_MEMORY_HEAP_DEVICE_LOCAL_BIT) != 0)
                .mapToLong(VkMemoryHeap::size);
        return kind == Kind.DISCRETE ? sizes.max().orElse(0) : sizes.sum();
    }

    private static Kind kind(int type) {
        return switch (type) {
            case VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU -> Kind.DISCRETE;
            case VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU -> Kind.INTEGRATED;
            case VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU -> Kind.VIRTUAL;
            case VK_PHYSICAL_DEVICE_TYPE_CPU -> Kind.SOFTWARE;
            default -> Kind.OTHER;
        };
    }
}
