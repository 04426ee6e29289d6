package dev.ripplewing.gpu;

import static org.lwjgl.system.MemoryUtil.*;
import static org.lwjgl.vulkan.KHRPushDescriptor.VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK13.*;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;
import org.lwjgl.vulkan.VkDeviceCreateInfo;

/**
 * The features and the extension that we use, within anyone's {@code VkDeviceCreateInfo}. Each feature can be asked for
 * in two structures, and Vulkan forbids having both, so we go along with whichever the chain has.
 */
public final class DeviceRequest {
    /** A feature of Vulkan 1.3: its offset in that version's structure, and in the structure of its own. */
    private record Feature(String name, int offsetInAll, int ownType, int ownBytes, int ownOffset) {}

    private static final List<Feature> REQUIRED = List.of(
            new Feature(
                    "synchronization2",
                    VkPhysicalDeviceVulkan13Features.SYNCHRONIZATION2,
                    VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SYNCHRONIZATION_2_FEATURES,
                    VkPhysicalDeviceSynchronization2Features.SIZEOF,
                    VkPhysicalDeviceSynchronization2Features.SYNCHRONIZATION2),
            new Feature(
                    "dynamicRendering",
                    VkPhysicalDeviceVulkan13Features.DYNAMICRENDERING,
                    VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DYNAMIC_RENDERING_FEATURES,
                    VkPhysicalDeviceDynamicRenderingFeatures.SIZEOF,
                    VkPhysicalDeviceDynamicRenderingFeatures.DYNAMICRENDERING),
            new Feature(
                    "maintenance4",
                    VkPhysicalDeviceVulkan13Features.MAINTENANCE4,
                    VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MAINTENANCE_4_FEATURES,
                    VkPhysicalDeviceMaintenance4Features.SIZEOF,
                    VkPhysicalDeviceMaintenance4Features.MAINTENANCE4));

    private static final List<Feature> SUBGROUP_CONTROL = List.of(
            new Feature(
                    "subgroupSizeControl",
                    VkPhysicalDeviceVulkan13Features.SUBGROUPSIZECONTROL,
                    VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_SIZE_CONTROL_FEATURES,
                    VkPhysicalDeviceSubgroupSizeControlFeatures.SIZEOF,
                    VkPhysicalDeviceSubgroupSizeControlFeatures.SUBGROUPSIZECONTROL),
            new Feature(
                    "computeFullSubgroups",
                    VkPhysicalDeviceVulkan13Features.COMPUTEFULLSUBGROUPS,
                    VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_SIZE_CONTROL_FEATURES,
                    VkPhysicalDeviceSubgroupSizeControlFeatures.SIZEOF,
                    VkPhysicalDeviceSubgroupSizeControlFeatures.COMPUTEFULLSUBGROUPS));

    private final VkDeviceCreateInfo info;

    public DeviceRequest(VkDeviceCreateInfo info) {
        this.info = info;
    }

    /** Asks for all that we need, and for what we can use of a device, on top of what is asked for already. */
    public void add(DeviceFacts device, MemoryStack stack) {
        REQUIRED.forEach(feature -> enable(feature, stack));
        if (device.subgroups().pinnable()) {
            SUBGROUP_CONTROL.forEach(feature -> enable(feature, stack));
        }
        if (core() == NULL) {
            info.pEnabledFeatures(VkPhysicalDeviceFeatures.calloc(stack));
        }
        VkPhysicalDeviceFeatures.create(core())
                .shaderStorageImageWriteWithoutFormat(true)
                .samplerAnisotropy(device.limits().anisotropy() > 1 || anisotropy());
        List<String> extensions = Stream.concat(extensions().stream(), Stream.of(VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME))
                .distinct()
                .toList();
        info.ppEnabledExtensionNames(Names.pointers(extensions, stack));
    }

    /** The names of what we need and is not asked for. */
    public List<String> missing() {
        List<String> missing = new ArrayList<>();
        if (!extensions().contains(VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME)) {
            missing.add(VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME);
        }
        REQUIRED.stream().filter(feature -> !has(feature)).forEach(feature -> missing.add(feature.name()));
        if (core() == NULL || !VkPhysicalDeviceFeatures.create(core()).shaderStorageImageWriteWithoutFormat()) {
            missing.add("shaderStorageImageWriteWithoutFormat");
        }
        return missing;
    }

    public boolean subgroupControl() {
        return SUBGROUP_CONTROL.stream().allMatch(this::has);
    }

    public boolean anisotropy() {
        return core() != NULL && VkPhysicalDeviceFeatures.create(core()).samplerAnisotropy();
    }

    private boolean has(Feature feature) {
        return address(feature) != NULL && memGetInt(address(feature)) != VK_FALSE;
    }

    private void enable(Feature feature, MemoryStack stack) {
        if (address(feature) == NULL) {
            long added = stack.ncalloc(Long.BYTES, 1, feature.ownBytes());
            VkBaseOutStructure.nsType(added, feature.ownType());
            memPutAddress(added + VkBaseOutStructure.PNEXT, info.pNext());
            info.pNext(added);
        }
        memPutInt(address(feature), VK_TRUE);
    }

    /** Of a feature's {@code VkBool32}; null if the chain has no place for it. */
    private long address(Feature feature) {
        long all = find(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES);
        if (all != NULL) {
            return all + feature.offsetInAll();
        }
        long own = find(feature.ownType());
        return own == NULL ? NULL : own + feature.ownOffset();
    }

    /** The address of the features of Vulkan 1.0, or null. */
    private long core() {
        long chained = find(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2);
        return chained == NULL ? memAddressSafe(info.pEnabledFeatures()) : chained + VkPhysicalDeviceFeatures2.FEATURES;
    }

    private long find(int type) {
        long link = info.pNext();
        while (link != NULL && VkBaseOutStructure.nsType(link) != type) {
            link = memGetAddress(link + VkBaseOutStructure.PNEXT);
        }
        return link;
    }

    private List<String> extensions() {
        PointerBuffer names = info.ppEnabledExtensionNames();
        return names == null
                ? List.of()
                : IntStream.range(0, names.remaining())
                        .mapToObj(names::getStringUTF8)
                        .toList();
    }
}
