package dev.ripplewing.gpu;

import static dev.ripplewing.gpu.GpuException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.*;
import static org.lwjgl.vulkan.VK13.*;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocatorCreateInfo;
import org.lwjgl.util.vma.VmaTotalStatistics;
import org.lwjgl.util.vma.VmaVulkanFunctions;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkImageFormatProperties;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkSamplerCreateInfo;

/** A logical device with its allocator and samplers: what it takes to create images, buffers and pipelines. */
public final class Device {
    private final VkDevice handle;
    private final DeviceFacts facts;
    private final long pipelineCache;
    private final long allocator;
    private final ComputePipeline downsample;
    private final Map<Filter, Long> samplers = new EnumMap<>(Filter.class);

    /** {@code pipelineCache} belongs to the caller, and may be {@code VK_NULL_HANDLE}. */
    public Device(Owner owner, VkDevice handle, DeviceFacts facts, long pipelineCache) {
        LwjglVersions.onClassPath().check();
        this.pipelineCache = pipelineCache;
        this.handle = handle;
        this.facts = facts;
        allocator = owner.own(createAllocator(handle), it -> vmaDestroyAllocator(it));
        for (Filter filter : Filter.values()) {
            samplers.put(filter, owner.own(createSampler(filter), it -> vkDestroySampler(handle, it, null)));
        }
        downsample = new ComputePipeline(owner, this, "gpu/halve.comp");
    }

    public VkDevice handle() {
        return handle;
    }

    public DeviceFacts facts() {
        return facts;
    }

    /** The memory that live images and buffers take. */
    public long allocatedBytes() {
        try (MemoryStack stack = stackPush()) {
            var statistics = VmaTotalStatistics.malloc(stack);
            vmaCalculateStatistics(allocator, statistics);
            return statistics.total().statistics().allocationBytes();
        }
    }

    public boolean canDrawTo(Format format, int samples) {
        try (MemoryStack stack = stackPush()) {
            var found = VkImageFormatProperties.calloc(stack);
            int result = vkGetPhysicalDeviceImageFormatProperties(
                    handle.getPhysicalDevice(),
                    format.vk,
                    VK_IMAGE_TYPE_2D,
                    VK_IMAGE_TILING_OPTIMAL,
                    format.usage(samples),
                    0,
                    found);
            return result == VK_SUCCESS && (found.sampleCounts() & samples) != 0;
        }
    }

    long allocator() {
        return allocator;
    }

    long pipelineCache() {
        return pipelineCache;
    }

    ComputePipeline downsample() {
        return downsample;
    }

    long sampler(Filter filter) {
        return Objects.requireNonNull(samplers.get(filter));
    }

    private static long createAllocator(VkDevice device) {
        try (MemoryStack stack = stackPush()) {
            VkInstance instance = device.getPhysicalDevice().getInstance();
            var info = VmaAllocatorCreateInfo.calloc(stack)
                    .instance(instance)
                    .physicalDevice(device.getPhysicalDevice())
                    .device(device)
                    .pVulkanFunctions(allocatorFunctions(instance, device, stack))
                    .vulkanApiVersion(VK_API_VERSION_1_3);
            PointerBuffer created = stack.mallocPointer(1);
            check(vmaCreateAllocator(info, created), "create the memory allocator");
            return created.get(0);
        } catch (IncompatibleClassChangeError | NoClassDefFoundError e) {
            throw LwjglVersions.onClassPath().explain(e);
        }
    }

    /** In LWJGL 3.4.3, {@code set} leaves one pointer as it finds it. Older versions do not have that pointer. */
    private static VmaVulkanFunctions allocatorFunctions(VkInstance instance, VkDevice device, MemoryStack stack) {
        var functions = VmaVulkanFunctions.calloc(stack).set(instance, device);
        try {
            return functions.vkGetPhysicalDeviceProperties2KHR(
                    instance.getCapabilities().vkGetPhysicalDeviceProperties2);
        } catch (NoSuchMethodError olderLwjgl) {
            return functions;
        }
    }

    private long createSampler(Filter filter) {
        try (MemoryStack stack = stackPush()) {
            boolean smooth = filter != Filter.NEAREST;
            boolean mipmapped = smooth && filter != Filter.BILINEAR;
            int address =
                    filter == Filter.TILED ? VK_SAMPLER_ADDRESS_MODE_REPEAT : VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
            // A software driver takes ten times as long over an anisotropic sample.
            float anisotropy = filter == Filter.GRAZING && !facts.software()
                    ? Math.min(8, facts.limits().anisotropy())
                    : 1;
            var info = VkSamplerCreateInfo.calloc(stack)
                    .sType$Default()
                    .magFilter(smooth ? VK_FILTER_LINEAR : VK_FILTER_NEAREST)
                    .minFilter(smooth ? VK_FILTER_LINEAR : VK_FILTER_NEAREST)
                    .mipmapMode(mipmapped ? VK_SAMPLER_MIPMAP_MODE_LINEAR : VK_SAMPLER_MIPMAP_MODE_NEAREST)
                    .addressModeU(address)
                    .addressModeV(address)
                    .addressModeW(address)
                    .anisotropyEnable(anisotropy > 1)
                    .maxAnisotropy(anisotropy)
                    .maxLod(mipmapped ? VK_LOD_CLAMP_NONE : 0);
            return Handles.create("a sampler", out -> vkCreateSampler(handle, info, null, out));
        }
    }
}
