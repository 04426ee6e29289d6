package dev.ripplewing.gpu;

import static org.lwjgl.vulkan.VK13.*;

import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/**
 * The descriptor writes for one pipeline's bindings. They are laid out once and then only filled in, since a frame
 * has hundreds, and Vulkan copies them as they are pushed.
 */
final class Descriptors {
    private final Device device;
    private final String name;
    private final VkWriteDescriptorSet.Buffer writes;
    private final boolean[] wantsBuffer;
    private final VkDescriptorBufferInfo[] buffers;
    private final VkDescriptorImageInfo[] images;

    /** {@code types} has a {@code VkDescriptorType} for each binding. */
    Descriptors(Device device, String name, int[] types) {
        this.device = device;
        this.name = name;
        wantsBuffer = new boolean[types.length];
        writes = VkWriteDescriptorSet.create(types.length);
        buffers = new VkDescriptorBufferInfo[types.length];
        images = new VkDescriptorImageInfo[types.length];
        for (int i = 0; i < types.length; i++) {
            wantsBuffer[i] =
                    types[i] == VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER || types[i] == VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
            buffers[i] = VkDescriptorBufferInfo.create();
            images[i] = VkDescriptorImageInfo.create().imageLayout(VK_IMAGE_LAYOUT_GENERAL);
            // The type tells Vulkan which of the two to read.
            writes.get(i)
                    .sType$Default()
                    .dstBinding(i)
                    .descriptorType(types[i])
                    .descriptorCount(1)
                    .pBufferInfo(VkDescriptorBufferInfo.create(buffers[i].address(), 1))
                    .pImageInfo(VkDescriptorImageInfo.create(images[i].address(), 1));
        }
    }

    /** Good until the next call. */
    VkWriteDescriptorSet.Buffer of(Binding[] bindings) {
        if (bindings.length != wantsBuffer.length) {
            throw new IllegalStateException(
                    name + " has " + wantsBuffer.length + " bindings, and got " + bindings.length);
        }
        for (int i = 0; i < bindings.length; i++) {
            fill(i, bindings[i]);
        }
        return writes;
    }

    private void fill(int index, Binding binding) {
        boolean wanted = wantsBuffer[index];
        if (wanted && binding instanceof Buffer buffer) {
            fill(index, buffer.handle(), 0, VK_WHOLE_SIZE);
        } else if (wanted && binding instanceof Binding.Slice slice) {
            fill(index, slice.buffer(), slice.offset(), slice.bytes().capacity());
        } else if (!wanted && binding instanceof Image image) {
            fill(index, image.topView(), Filter.NEAREST);
        } else if (!wanted && binding instanceof Binding.View view) {
            fill(index, view.view(), view.filter());
        } else {
            throw new IllegalStateException(
                    name + " wants " + (wanted ? "a buffer" : "an image") + " at binding " + index);
        }
    }

    private void fill(int index, long buffer, long offset, long range) {
        buffers[index].buffer(buffer).offset(offset).range(range);
    }

    private void fill(int index, long view, Filter filter) {
        images[index].sampler(device.sampler(filter)).imageView(view);
    }
}
