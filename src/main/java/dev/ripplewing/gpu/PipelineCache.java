package dev.ripplewing.gpu;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.vulkan.VK13.*;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkPipelineCacheCreateInfo;

/** Keeps a device's compiled pipelines on disk from one run to the next. */
public final class PipelineCache {
    /** The system property that names the folder. Without it nothing is kept: a library leaves no files unasked. */
    public static final String FOLDER_PROPERTY = "ripplewing.cache";

    private PipelineCache() {}

    /** A cache that is saved when {@code owner} closes, or {@code VK_NULL_HANDLE}. */
    static long open(Owner owner, VkDevice device) {
        String folder = System.getProperty(FOLDER_PROPERTY, "");
        if (folder.isEmpty()) {
            return VK_NULL_HANDLE;
        }
        CacheFile file = fileFor(device.getPhysicalDevice(), Path.of(folder));
        byte[] before = file.read();
        long cache = owner.own(create(device, before), it -> vkDestroyPipelineCache(device, it, null));
        owner.onClose(() -> {
            byte[] after = contents(device, cache);
            if (after.length > 0 && !Arrays.equals(after, before)) {
                file.write(after);
            }
        });
        return cache;
    }

    /** Not every driver changes its UUID with its version, so both count. A new driver replaces the old one's file. */
    private static CacheFile fileFor(VkPhysicalDevice device, Path folder) {
        try (MemoryStack stack = stackPush()) {
            var properties = VkPhysicalDeviceProperties.malloc(stack);
            vkGetPhysicalDeviceProperties(device, properties);
            byte[] uuid = new byte[VK_UUID_SIZE];
            properties.pipelineCacheUUID().get(uuid);
            String name = "pipelines-" + Integer.toHexString(properties.vendorID()) + "-"
                    + Integer.toHexString(properties.deviceID()) + ".bin";
            return new CacheFile(
                    folder.resolve(name),
                    name + " " + properties.driverVersion() + " "
                            + HexFormat.of().formatHex(uuid));
        }
    }

    private static long create(VkDevice device, byte[] saved) {
        // Some drivers refuse a pointer to no bytes.
        ByteBuffer data =
                saved.length == 0 ? null : memAlloc(saved.length).put(saved).flip();
        try (MemoryStack stack = stackPush()) {
            var info = VkPipelineCacheCreateInfo.calloc(stack).sType$Default().pInitialData(data);
            long[] created = {VK_NULL_HANDLE};
            return vkCreatePipelineCache(device, info, null, created) == VK_SUCCESS ? created[0] : VK_NULL_HANDLE;
        } finally {
            memFree((java.nio.Buffer) data);
        }
    }

    /** Empty if the driver will not say. This runs while closing, and must not throw. */
    private static byte[] contents(VkDevice device, long cache) {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer size = stack.callocPointer(1);
            if (cache == VK_NULL_HANDLE || vkGetPipelineCacheData(device, cache, size, null) != VK_SUCCESS) {
                return new byte[0];
            }
            ByteBuffer data = memAlloc((int) size.get(0));
            boolean whole = vkGetPipelineCacheData(device, cache, size, data) == VK_SUCCESS;
            byte[] bytes = new byte[whole ? (int) size.get(0) : 0];
            data.get(0, bytes);
            memFree((java.nio.Buffer) data);
            return bytes;
        }
    }
}
