package dev.ripplewing;

import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK13.VK_API_VERSION_1_3;

import dev.ripplewing.gpu.DeviceFacts;
import dev.ripplewing.gpu.DeviceRequest;
import dev.ripplewing.gpu.DeviceSurvey;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;

/**
 * What was enabled on your device. Vulkan cannot be asked that afterwards, so {@link Ripplewing#open} takes one of these.
 *
 * <p>The effects need an instance and a device of Vulkan 1.3, the extension {@code VK_KHR_push_descriptor}, and the
 * features {@code synchronization2}, {@code dynamicRendering}, {@code maintenance4} and {@code
 * shaderStorageImageWriteWithoutFormat}. They run faster with {@code subgroupSizeControl} and {@code
 * computeFullSubgroups}, and wings look sharper with {@code samplerAnisotropy}.
 */
public final class DeviceFeatures {
    /** Your word that all that is needed was enabled. The optional features go unused. */
    public static final DeviceFeatures REQUIRED = new DeviceFeatures(false, false);

    private final boolean subgroupControl;
    private final boolean anisotropy;

    private DeviceFeatures(boolean subgroupControl, boolean anisotropy) {
        this.subgroupControl = subgroupControl;
        this.anisotropy = anisotropy;
    }

    /** Why the effects cannot run on a device, in words; empty if they can. */
    public static List<String> problems(VkPhysicalDevice device) {
        return device.getInstance().getCapabilities().apiVersion >= VK_API_VERSION_1_3
                ? DeviceSurvey.of(device, VK_NULL_HANDLE).problems()
                : List.of("the instance must be created with an apiVersion of 1.3 or later");
    }

    /**
     * Adds what is needed, and what is optional if the device has it, to whatever {@code info} already asks for. Call it
     * last before {@code vkCreateDevice}. Feature structures that are already in the chain are changed in place.
     *
     * @param stack holds what is added, so its frame must last until the device has been created
     * @throws IllegalArgumentException if the device has {@link #problems}
     */
    public static DeviceFeatures addTo(VkDeviceCreateInfo info, VkPhysicalDevice device, MemoryStack stack) {
        new DeviceRequest(info).add(usable(device), stack);
        return readFrom(info);
    }

    /**
     * Checks a description that you filled in yourself.
     *
     * @throws IllegalArgumentException naming all that is needed and not enabled
     */
    public static DeviceFeatures readFrom(VkDeviceCreateInfo info) {
        DeviceRequest request = new DeviceRequest(info);
        refuseIfLacking(request.missing());
        return new DeviceFeatures(request.subgroupControl(), request.anisotropy());
    }

    static void refuseIfLacking(List<String> missing) {
        if (!missing.isEmpty()) {
            throw new IllegalArgumentException("the device must be created with " + String.join(", ", missing)
                    + ". DeviceFeatures.addTo enables all that is needed");
        }
    }

    /** The device as far as we may use it. The host's queue is not ours to time. */
    DeviceFacts facts(VkPhysicalDevice device) {
        DeviceFacts all = usable(device);
        DeviceFacts.Limits limits = all.limits();
        DeviceFacts.Subgroups subgroups = all.subgroups();
        return new DeviceFacts(
                all.name(),
                all.kind(),
                all.vendor(),
                all.driver(),
                all.apiVersion(),
                all.problems(),
                all.queueFamily(),
                new DeviceFacts.Limits(
                        limits.imageSide(),
                        limits.invocations(),
                        limits.groupWidth(),
                        limits.groupHeight(),
                        limits.sharedBytes(),
                        limits.memoryBytes(),
                        anisotropy ? limits.anisotropy() : 1),
                new DeviceFacts.Subgroups(
                        subgroups.size(), subgroups.shuffles(), subgroupControl && subgroups.pinnable()),
                new DeviceFacts.Timestamps(0, 0));
    }

    private static DeviceFacts usable(VkPhysicalDevice device) {
        List<String> problems = problems(device);
        if (!problems.isEmpty()) {
            throw new IllegalArgumentException("the effects cannot run on this device: " + String.join("; ", problems));
        }
        return DeviceSurvey.of(device, VK_NULL_HANDLE);
    }
}
