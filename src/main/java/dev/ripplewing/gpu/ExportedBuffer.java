package dev.ripplewing.gpu;

import static dev.ripplewing.gpu.GpuException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK11.VK_ACCESS_TRANSFER_WRITE_BIT;
import static org.lwjgl.vulkan.VK11.VK_BUFFER_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK11.VK_EXTERNAL_MEMORY_FEATURE_EXPORTABLE_BIT;
import static org.lwjgl.vulkan.VK11.VK_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD_BIT;
import static org.lwjgl.vulkan.VK11.VK_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32_KMT_BIT;
import static org.lwjgl.vulkan.VK11.VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT;
import static org.lwjgl.vulkan.VK11.VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT;
import static org.lwjgl.vulkan.VK11.VK_PIPELINE_STAGE_TRANSFER_BIT;
import static org.lwjgl.vulkan.VK11.VK_QUEUE_FAMILY_EXTERNAL;
import static org.lwjgl.vulkan.VK11.VK_WHOLE_SIZE;
import static org.lwjgl.vulkan.VK11.vkAllocateMemory;
import static org.lwjgl.vulkan.VK11.vkBindBufferMemory;
import static org.lwjgl.vulkan.VK11.vkCmdPipelineBarrier;
import static org.lwjgl.vulkan.VK11.vkCreateBuffer;
import static org.lwjgl.vulkan.VK11.vkDestroyBuffer;
import static org.lwjgl.vulkan.VK11.vkFreeMemory;
import static org.lwjgl.vulkan.VK11.vkGetBufferMemoryRequirements;
import static org.lwjgl.vulkan.VK11.vkGetPhysicalDeviceExternalBufferProperties;
import static org.lwjgl.vulkan.VK11.vkGetPhysicalDeviceMemoryProperties;
import static org.lwjgl.vulkan.VK11.vkGetPhysicalDeviceProperties2;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Platform;
import org.lwjgl.vulkan.KHRExternalMemoryFd;
import org.lwjgl.vulkan.KHRExternalMemoryWin32;
import org.lwjgl.vulkan.VkBufferCreateInfo;
import org.lwjgl.vulkan.VkBufferMemoryBarrier;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkExportMemoryAllocateInfo;
import org.lwjgl.vulkan.VkExternalBufferProperties;
import org.lwjgl.vulkan.VkExternalMemoryBufferCreateInfo;
import org.lwjgl.vulkan.VkMemoryAllocateInfo;
import org.lwjgl.vulkan.VkMemoryDedicatedAllocateInfo;
import org.lwjgl.vulkan.VkMemoryGetFdInfoKHR;
import org.lwjgl.vulkan.VkMemoryGetWin32HandleInfoKHR;
import org.lwjgl.vulkan.VkMemoryRequirements;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceExternalBufferInfo;
import org.lwjgl.vulkan.VkPhysicalDeviceIDProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceMemoryProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties2;

/** A buffer whose memory another API on the same GPU can import. */
public final class ExportedBuffer {
    public static final boolean WINDOWS = Platform.get() == Platform.WINDOWS;

    static final String EXTENSION = WINDOWS
            ? KHRExternalMemoryWin32.VK_KHR_EXTERNAL_MEMORY_WIN32_EXTENSION_NAME
            : KHRExternalMemoryFd.VK_KHR_EXTERNAL_MEMORY_FD_EXTENSION_NAME;

    /** On Windows it is the kind of handle that needs no closing. */
    private static final int HANDLE_TYPE = WINDOWS
            ? VK_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32_KMT_BIT
            : VK_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD_BIT;

    /** Mesa's software drivers import only whole pages, and want room to read past a buffer's end. */
    private static final long PAGE_BYTES = 4096;

    private final Device device;
    private final long buffer;
    private final long memory;
    private final long size;

    public ExportedBuffer(Owner owner, Device device, long bytes) {
        this.device = device;
        VkDevice vk = device.handle();
        try (MemoryStack stack = stackPush()) {
            var info = VkBufferCreateInfo.calloc(stack)
                    .sType$Default()
                    .pNext(VkExternalMemoryBufferCreateInfo.calloc(stack)
                            .sType$Default()
                            .handleTypes(HANDLE_TYPE))
                    .size((bytes / PAGE_BYTES + 2) * PAGE_BYTES)
                    .usage(VK_BUFFER_USAGE_TRANSFER_DST_BIT);
            buffer = owner.own(
                    Handles.create("a shared buffer", out -> vkCreateBuffer(vk, info, null, out)),
                    it -> vkDestroyBuffer(vk, it, null));
            var needs = VkMemoryRequirements.malloc(stack);
            vkGetBufferMemoryRequirements(vk, buffer, needs);
            size = needs.size();
            var allocation = VkMemoryAllocateInfo.calloc(stack)
                    .sType$Default()
                    .pNext(VkExportMemoryAllocateInfo.calloc(stack)
                            .sType$Default()
                            .handleTypes(HANDLE_TYPE))
                    .pNext(VkMemoryDedicatedAllocateInfo.calloc(stack)
                            .sType$Default()
                            .buffer(buffer))
                    .allocationSize(size)
                    .memoryTypeIndex(localMemoryType(needs.memoryTypeBits(), stack));
            memory = owner.own(
                    Handles.create("shared memory", out -> vkAllocateMemory(vk, allocation, null, out)),
                    it -> vkFreeMemory(vk, it, null));
            check(vkBindBufferMemory(vk, buffer, memory, 0), "bind shared memory");
        }
    }

    /** Whether the device can export such a buffer to a driver with these identifiers, of 16 bytes each. */
    public static boolean canShare(Device device, ByteBuffer deviceUuid, ByteBuffer driverUuid) {
        VkPhysicalDevice physical = device.handle().getPhysicalDevice();
        try (MemoryStack stack = stackPush()) {
            var identity = VkPhysicalDeviceIDProperties.calloc(stack).sType$Default();
            vkGetPhysicalDeviceProperties2(
                    physical,
                    VkPhysicalDeviceProperties2.calloc(stack).sType$Default().pNext(identity));
            var found = VkExternalBufferProperties.calloc(stack).sType$Default();
            vkGetPhysicalDeviceExternalBufferProperties(
                    physical,
                    VkPhysicalDeviceExternalBufferInfo.calloc(stack)
                            .sType$Default()
                            .usage(VK_BUFFER_USAGE_TRANSFER_DST_BIT)
                            .handleType(HANDLE_TYPE),
                    found);
            return DeviceSurvey.extensions(physical).contains(EXTENSION)
                    && (found.externalMemoryProperties().externalMemoryFeatures()
                                    & VK_EXTERNAL_MEMORY_FEATURE_EXPORTABLE_BIT)
                            != 0
                    && identity.deviceUUID().equals(deviceUuid)
                    && identity.driverUUID().equals(driverUuid);
        }
    }

    public long handle() {
        return buffer;
    }

    /** Of its memory. */
    public long size() {
        return size;
    }

    /** A file descriptor, which the importer takes over, or on Windows a global handle. */
    public long export() {
        try (MemoryStack stack = stackPush()) {
            if (WINDOWS) {
                PointerBuffer handle = stack.mallocPointer(1);
                check(
                        KHRExternalMemoryWin32.vkGetMemoryWin32HandleKHR(
                                device.handle(),
                                VkMemoryGetWin32HandleInfoKHR.calloc(stack)
                                        .sType$Default()
                                        .memory(memory)
                                        .handleType(HANDLE_TYPE),
                                handle),
                        "export memory");
                return handle.get(0);
            }
            IntBuffer descriptor = stack.mallocInt(1);
            check(
                    KHRExternalMemoryFd.vkGetMemoryFdKHR(
                            device.handle(),
                            VkMemoryGetFdInfoKHR.calloc(stack)
                                    .sType$Default()
                                    .memory(memory)
                                    .handleType(HANDLE_TYPE),
                            descriptor),
                    "export memory");
            return descriptor.get(0);
        }
    }

    /** Hands what was copied into it over. It need not be taken back, as the next copies replace all of it. */
    public void release(Commands cmd) {
        try (MemoryStack stack = stackPush()) {
            var barrier = VkBufferMemoryBarrier.calloc(1, stack)
                    .sType$Default()
                    .srcAccessMask(VK_ACCESS_TRANSFER_WRITE_BIT)
                    .srcQueueFamilyIndex(device.facts().queueFamily())
                    .dstQueueFamilyIndex(VK_QUEUE_FAMILY_EXTERNAL)
                    .buffer(buffer)
                    .size(VK_WHOLE_SIZE);
            vkCmdPipelineBarrier(
                    cmd.handle(),
                    VK_PIPELINE_STAGE_TRANSFER_BIT,
                    VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT,
                    0,
                    null,
                    barrier,
                    null);
        }
    }

    private int localMemoryType(int allowed, MemoryStack stack) {
        var types = VkPhysicalDeviceMemoryProperties.malloc(stack);
        vkGetPhysicalDeviceMemoryProperties(device.handle().getPhysicalDevice(), types);
        return IntStream.range(0, types.memoryTypeCount())
                .filter(i -> (allowed >> i & 1) != 0
                        && (types.memoryTypes(i).propertyFlags() & VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT) != 0)
                .findFirst()
                .orElse(Integer.numberOfTrailingZeros(allowed));
    }
}
