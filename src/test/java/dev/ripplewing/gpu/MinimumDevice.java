package dev.ripplewing.gpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.system.MemoryUtil.memGetLong;
import static org.lwjgl.system.MemoryUtil.memPutInt;
import static org.lwjgl.vulkan.VK10.*;

import dev.ripplewing.testing.VulkanInterceptor;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.LongSupplier;
import org.lwjgl.vulkan.*;
import org.lwjgl.vulkan.VkComputePipelineCreateInfo;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageViewCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkSamplerCreateInfo;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;
import org.lwjgl.vulkan.VkSpecializationInfo;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/**
 * Makes lavapipe report the least that Vulkan 1.3 allows a device, and notes what is asked of it beyond that. The
 * figures are from the specification's tables of required limits and of mandatory format support.
 */
final class MinimumDevice implements VulkanInterceptor.Listener {
    private static final int INVOCATIONS = 128;
    private static final int SHARED_BYTES = 16384;
    private static final int IMAGE_SIDE = 4096;
    private static final int UNIFORM_ALIGNMENT = 256;
    private static final int UNIFORM_BYTES = 16384;

    private static final Map<Integer, Integer> DESCRIPTORS_OF_A_STAGE = Map.of(
            VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, 4,
            VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 4,
            VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, 12,
            VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, 16);

    private static final Set<Integer> FILTERABLE = Set.of(
            VK_FORMAT_R8_UNORM,
            VK_FORMAT_R8G8B8A8_UNORM,
            VK_FORMAT_R8G8B8A8_SRGB,
            VK_FORMAT_R16_SFLOAT,
            VK_FORMAT_R16G16_SFLOAT,
            VK_FORMAT_R16G16B16A16_SFLOAT,
            VK_FORMAT_B10G11R11_UFLOAT_PACK32);

    private static final Set<Integer> STORABLE = Set.of(
            VK_FORMAT_R8G8B8A8_UNORM,
            VK_FORMAT_R16G16B16A16_SFLOAT,
            VK_FORMAT_R32_UINT,
            VK_FORMAT_R32_SFLOAT,
            VK_FORMAT_R32G32_SFLOAT,
            VK_FORMAT_R32G32B32A32_SFLOAT);

    private final Map<Long, int[]> codeOfShader = new HashMap<>();
    private final Map<Long, Integer> formatOfView = new HashMap<>();
    private final Map<Long, Boolean> samplerIsLinear = new HashMap<>();
    private final Set<String> excesses = new TreeSet<>();
    private final Set<String> seen = new TreeSet<>();

    static MinimumDevice install() {
        MinimumDevice device = new MinimumDevice();
        VulkanInterceptor.install(
                "vkGetPhysicalDeviceProperties|vkCmdPushDescriptorSetKHR"
                        + "|vkCreate(ShaderModule|ComputePipelines|DescriptorSetLayout|Image|ImageView|Sampler)",
                device);
        return device;
    }

    void assertEnough() {
        assertThat(excesses).isEmpty();
        assertThat(seen).as("the functions watched").hasSize(8);
    }

    @Override
    public long call(String function, long[] in, LongSupplier driver) {
        long result = driver.getAsLong();
        seen.add(function);
        switch (function) {
            case "vkGetPhysicalDeviceProperties" -> lower(in[1] + VkPhysicalDeviceProperties.LIMITS);
            case "vkCreateShaderModule" ->
                codeOfShader.put(
                        memGetLong(in[3]),
                        copy(VkShaderModuleCreateInfo.create(in[1]).pCode().asIntBuffer()));
            case "vkCreateImageView" ->
                formatOfView.put(
                        memGetLong(in[3]), VkImageViewCreateInfo.create(in[1]).format());
            case "vkCreateSampler" ->
                samplerIsLinear.put(
                        memGetLong(in[3]), VkSamplerCreateInfo.create(in[1]).magFilter() == VK_FILTER_LINEAR);
            case "vkCreateImage" -> {
                VkExtent3D extent = VkImageCreateInfo.create(in[1]).extent();
                atMost(IMAGE_SIDE, Math.max(extent.width(), extent.height()), "pixels a side");
            }
            case "vkCreateComputePipelines" ->
                check(VkComputePipelineCreateInfo.create(in[3]).stage());
            case "vkCreateDescriptorSetLayout" -> check(VkDescriptorSetLayoutCreateInfo.create(in[1]));
            default -> VkWriteDescriptorSet.create(in[5], (int) in[4]).forEach(this::check);
        }
        return result;
    }

    private static void lower(long limits) {
        Map.of(
                        VkPhysicalDeviceLimits.MAXCOMPUTEWORKGROUPINVOCATIONS, INVOCATIONS,
                        VkPhysicalDeviceLimits.MAXCOMPUTESHAREDMEMORYSIZE, SHARED_BYTES,
                        VkPhysicalDeviceLimits.MAXIMAGEDIMENSION2D, IMAGE_SIDE)
                .forEach((offset, value) -> memPutInt(limits + offset, value));
    }

    private void check(VkPipelineShaderStageCreateInfo stage) {
        VkSpecializationInfo constants = stage.pSpecializationInfo();
        var shader = new SpirvReflection(
                IntBuffer.wrap(codeOfShader.get(stage.module())),
                constants.dataSize() == 0 ? new int[0] : copy(constants.pData().asIntBuffer()));
        atMost(INVOCATIONS, (long) shader.groupWidth * shader.groupHeight, "invocations");
    }

    /** Every binding is given to every stage of its pipeline. */
    private void check(VkDescriptorSetLayoutCreateInfo layout) {
        if (layout.bindingCount() > 0) {
            DESCRIPTORS_OF_A_STAGE.forEach((type, most) -> atMost(
                    most,
                    layout.pBindings().stream()
                            .filter(it -> it.descriptorType() == type)
                            .count(),
                    "descriptors of type " + type));
        }
    }

    private void check(VkWriteDescriptorSet write) {
        if (write.descriptorType() == VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER
                || write.descriptorType() == VK_DESCRIPTOR_TYPE_STORAGE_BUFFER) {
            VkDescriptorBufferInfo buffer = write.pBufferInfo().get(0);
            atMost(0, buffer.offset() % UNIFORM_ALIGNMENT, "bytes out of alignment");
            if (write.descriptorType() == VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER) {
                atMost(UNIFORM_BYTES, buffer.range(), "bytes of uniforms");
            }
            return;
        }
        VkDescriptorImageInfo image = write.pImageInfo().get(0);
        int format = formatOfView.get(image.imageView());
        boolean stored = write.descriptorType() == VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
        if (stored
                ? !STORABLE.contains(format)
                : samplerIsLinear.get(image.sampler()) && !FILTERABLE.contains(format)) {
            exceed((stored ? "storing to" : "filtering") + " format " + format);
        }
    }

    private void atMost(long limit, long asked, String what) {
        if (asked > limit) {
            exceed(asked + " " + what);
        }
    }

    private void exceed(String what) {
        String culprit = StackWalker.getInstance().walk(frames -> frames.map(StackWalker.StackFrame::getClassName)
                .filter(name -> name.matches("dev\\.ripplewing\\.(?!gpu|testing).*"))
                .findFirst()
                .orElse("gpu"));
        excesses.add(culprit + ": " + what);
    }

    private static int[] copy(IntBuffer words) {
        int[] copy = new int[words.remaining()];
        words.get(0, copy);
        return copy;
    }
}
