package dev.ripplewing.gpu;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRPushDescriptor.*;
import static org.lwjgl.vulkan.VK10.*;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.TreeMap;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/**
 * How a pipeline gets its inputs: one set of push descriptors, read off the shaders, and push constants. Descriptors
 * go straight into the command buffer, so there are no pools, and no sets to keep in step with a ping-pong.
 */
final class Layout {
    /** All that Vulkan guarantees, and all that AMD and Intel often give. */
    private static final int PUSH_BYTES = 128;

    final long handle;
    private final int stages;
    private final Descriptors descriptors;
    private final ByteBuffer pushBytes = BufferUtils.createByteBuffer(PUSH_BYTES);

    Layout(Owner owner, Device device, String name, int stages, Shader... shaders) {
        this.stages = stages;
        Map<Integer, Integer> merged = new TreeMap<>();
        for (Shader shader : shaders) {
            merged.putAll(shader.reflection.bindings);
        }
        int[] types = merged.values().stream().mapToInt(Integer::intValue).toArray();
        descriptors = new Descriptors(device, name, types);
        VkDevice vk = device.handle();
        try (MemoryStack stack = stackPush()) {
            var bindings = VkDescriptorSetLayoutBinding.calloc(types.length, stack);
            for (int i = 0; i < types.length; i++) {
                bindings.get(i)
                        .binding(i)
                        .descriptorType(types[i])
                        .descriptorCount(1)
                        .stageFlags(stages);
            }
            var setInfo = VkDescriptorSetLayoutCreateInfo.calloc(stack)
                    .sType$Default()
                    .flags(VK_DESCRIPTOR_SET_LAYOUT_CREATE_PUSH_DESCRIPTOR_BIT_KHR)
                    .pBindings(bindings);
            long set = owner.own(
                    Handles.create("a descriptor layout", out -> vkCreateDescriptorSetLayout(vk, setInfo, null, out)),
                    it -> vkDestroyDescriptorSetLayout(vk, it, null));
            var info = VkPipelineLayoutCreateInfo.calloc(stack)
                    .sType$Default()
                    .pSetLayouts(stack.longs(set))
                    .pPushConstantRanges(VkPushConstantRange.calloc(1, stack)
                            .stageFlags(stages)
                            .size(PUSH_BYTES));
            handle = owner.own(
                    Handles.create("a pipeline layout", out -> vkCreatePipelineLayout(vk, info, null, out)),
                    it -> vkDestroyPipelineLayout(vk, it, null));
        }
    }

    void push(VkCommandBuffer cmd, Block block) {
        block.writeTo(pushBytes.clear());
        vkCmdPushConstants(cmd, handle, stages, 0, pushBytes.clear());
    }

    void bind(VkCommandBuffer cmd, int bindPoint, Binding[] bindings) {
        VkWriteDescriptorSet.Buffer writes = descriptors.of(bindings);
        if (writes.hasRemaining()) {
            vkCmdPushDescriptorSetKHR(cmd, bindPoint, handle, 0, writes);
        }
    }
}
