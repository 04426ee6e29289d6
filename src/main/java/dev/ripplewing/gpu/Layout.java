package dev.ripplewing.gpu;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRPushDescriptor.*;
import static org.lwjgl.vulkan.VK10.*;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.TreeMap;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/**
 * How a pipeline gets its inputs: one set of push descriptors, read off the shaders, and push constants. Descriptors
 * go straight into the command buffer, so there are no pools, and no sets to keep in step with a ping-pong.
 */
final class Layout {
    /** All that Vulkan guarantees, and all that AMD and Intel often give. */
    private static final int PUSH_BYTES = 128;

    final long handle;
    private final Device device;
    private final String name;
    private final int stages;
    private final int[] types;

    Layout(Owner owner, Device device, String name, int stages, Shader... shaders) {
        this.device = device;
        this.name = name;
        this.stages = stages;
        Map<Integer, Integer> merged = new TreeMap<>();
        for (Shader shader : shaders) {
            merged.putAll(shader.reflection.bindings);
        }
        types = merged.values().stream().mapToInt(Integer::intValue).toArray();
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
        try (MemoryStack stack = stackPush()) {
            ByteBuffer bytes = stack.calloc(Long.BYTES, PUSH_BYTES);
            block.writeTo(bytes);
            vkCmdPushConstants(cmd, handle, stages, 0, bytes.clear());
        }
    }

    void bind(VkCommandBuffer cmd, int bindPoint, Binding[] bindings) {
        if (bindings.length != types.length) {
            throw new IllegalStateException(name + " has " + types.length + " bindings, and got " + bindings.length);
        }
        if (bindings.length == 0) {
            return;
        }
        try (MemoryStack stack = stackPush()) {
            var writes = VkWriteDescriptorSet.calloc(types.length, stack);
            for (int i = 0; i < types.length; i++) {
                describe(
                        writes.get(i)
                                .sType$Default()
                                .dstBinding(i)
                                .descriptorType(types[i])
                                .descriptorCount(1),
                        bindings[i],
                        stack);
            }
            vkCmdPushDescriptorSetKHR(cmd, bindPoint, handle, 0, writes);
        }
    }

    private void describe(VkWriteDescriptorSet write, Binding binding, MemoryStack stack) {
        int type = write.descriptorType();
        boolean wantsBuffer = type == VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER || type == VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
        if (wantsBuffer && binding instanceof Buffer buffer) {
            write.pBufferInfo(VkDescriptorBufferInfo.calloc(1, stack)
                    .buffer(buffer.handle())
                    .range(VK_WHOLE_SIZE));
        } else if (wantsBuffer && binding instanceof Binding.Slice slice) {
            write.pBufferInfo(VkDescriptorBufferInfo.calloc(1, stack)
                    .buffer(slice.buffer())
                    .offset(slice.offset())
                    .range(slice.bytes().capacity()));
        } else if (!wantsBuffer && binding instanceof Image image) {
            write.pImageInfo(imageInfo(image.topView(), Filter.NEAREST, stack));
        } else if (!wantsBuffer && binding instanceof Binding.View view) {
            write.pImageInfo(imageInfo(view.view(), view.filter(), stack));
        } else {
            throw new IllegalStateException(
                    name + " wants " + (wantsBuffer ? "a buffer" : "an image") + " at binding " + write.dstBinding());
        }
    }

    private VkDescriptorImageInfo.Buffer imageInfo(long view, Filter filter, MemoryStack stack) {
        return VkDescriptorImageInfo.calloc(1, stack)
                .sampler(device.sampler(filter))
                .imageView(view)
                .imageLayout(VK_IMAGE_LAYOUT_GENERAL);
    }
}
