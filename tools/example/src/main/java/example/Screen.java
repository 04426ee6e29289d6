package example;

import static example.Vulkan.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import dev.ripplewing.VulkanImage;
import dev.ripplewing.media.Pixels;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/** What a swapchain would be in a program with a window: images to draw to, and frames in flight. */
final class Screen {
    static final int FRAMES_IN_FLIGHT = 2;
    static final int COLOR_FORMAT = VK_FORMAT_R8G8B8A8_SRGB;
    static final int DEPTH_FORMAT = VK_FORMAT_D32_SFLOAT;

    final VulkanImage color;
    final VulkanImage depth;

    private final Vulkan vulkan;
    private final VkDevice device;
    private final VkCommandBuffer[] buffers = new VkCommandBuffer[FRAMES_IN_FLIGHT];
    private final long[] fences = new long[FRAMES_IN_FLIGHT];
    private int slot;

    Screen(Vulkan vulkan, int width, int height) {
        this.vulkan = vulkan;
        device = vulkan.device;
        // Shockwaves copy the picture, and the water samples both images.
        int read = VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_SAMPLED_BIT;
        color = image(COLOR_FORMAT, width, height, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | read);
        depth = image(DEPTH_FORMAT, width, height, VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT | read);
        try (MemoryStack stack = stackPush()) {
            var poolInfo = VkCommandPoolCreateInfo.calloc(stack)
                    .sType$Default()
                    .flags(VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT)
                    .queueFamilyIndex(vulkan.queueFamily);
            long pool = vulkan.make(
                    out -> vkCreateCommandPool(device, poolInfo, null, out),
                    it -> vkDestroyCommandPool(device, it, null));
            var info = VkCommandBufferAllocateInfo.calloc(stack).sType$Default().commandPool(pool);
            PointerBuffer handles = stack.mallocPointer(FRAMES_IN_FLIGHT);
            check(vkAllocateCommandBuffers(device, info.commandBufferCount(FRAMES_IN_FLIGHT), handles));
            var signalled = VkFenceCreateInfo.calloc(stack).sType$Default().flags(VK_FENCE_CREATE_SIGNALED_BIT);
            for (int i = 0; i < FRAMES_IN_FLIGHT; i++) {
                buffers[i] = new VkCommandBuffer(handles.get(i), device);
                fences[i] = vulkan.make(
                        out -> vkCreateFence(device, signalled, null, out), it -> vkDestroyFence(device, it, null));
            }
        }
    }

    float aspect() {
        return (float) color.width() / color.height();
    }

    VkCommandBuffer begin() {
        slot = (slot + 1) % FRAMES_IN_FLIGHT;
        check(vkWaitForFences(device, fences[slot], true, Long.MAX_VALUE));
        try (MemoryStack stack = stackPush()) {
            check(vkBeginCommandBuffer(
                    buffers[slot], VkCommandBufferBeginInfo.calloc(stack).sType$Default()));
        }
        return buffers[slot];
    }

    /** Runs draws that cover every pixel. */
    void render(VkCommandBuffer commands, Runnable draws) {
        try (MemoryStack stack = stackPush()) {
            transition(commands, color, VK_IMAGE_LAYOUT_UNDEFINED, color.layout(), stack);
            transition(commands, depth, VK_IMAGE_LAYOUT_UNDEFINED, depth.layout(), stack);
            var info = VkRenderingInfo.calloc(stack)
                    .sType$Default()
                    .layerCount(1)
                    .pColorAttachments(attachment(color, stack))
                    .pDepthAttachment(attachment(depth, stack).get(0));
            info.renderArea().extent().set(color.width(), color.height());
            vkCmdBeginRendering(commands, info);
            vkCmdSetViewport(
                    commands,
                    0,
                    VkViewport.calloc(1, stack)
                            .width(color.width())
                            .height(color.height())
                            .maxDepth(1));
            vkCmdSetScissor(commands, 0, VkRect2D.calloc(1, stack).put(0, info.renderArea()));
        }
        draws.run();
        vkCmdEndRendering(commands);
    }

    void submit(VkCommandBuffer commands) {
        check(vkEndCommandBuffer(commands));
        check(vkResetFences(device, fences[slot]));
        try (MemoryStack stack = stackPush()) {
            var info = VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(stack.pointers(commands));
            check(vkQueueSubmit(vulkan.queue, info, fences[slot]));
        }
    }

    /** Waits for the last frame, and returns it. */
    Pixels read() {
        byte[] rgba = new byte[4 * color.width() * color.height()];
        try (MemoryStack stack = stackPush()) {
            var info = VkBufferCreateInfo.calloc(stack)
                    .sType$Default()
                    .size(rgba.length)
                    .usage(VK_BUFFER_USAGE_TRANSFER_DST_BIT);
            long buffer = vulkan.make(
                    out -> vkCreateBuffer(device, info, null, out), it -> vkDestroyBuffer(device, it, null));
            var needs = VkMemoryRequirements.malloc(stack);
            vkGetBufferMemoryRequirements(device, buffer, needs);
            long memory = vulkan.allocate(
                    needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT, stack);
            check(vkBindBufferMemory(device, buffer, memory, 0));

            VkCommandBuffer commands = begin();
            transition(commands, color, color.layout(), VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, stack);
            var region = VkBufferImageCopy.calloc(1, stack);
            region.imageSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1);
            region.imageExtent().set(color.width(), color.height(), 1);
            vkCmdCopyImageToBuffer(commands, color.image(), VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, buffer, region);
            var toHost = VkMemoryBarrier.calloc(1, stack)
                    .sType$Default()
                    .srcAccessMask(VK_ACCESS_TRANSFER_WRITE_BIT)
                    .dstAccessMask(VK_ACCESS_HOST_READ_BIT);
            vkCmdPipelineBarrier(
                    commands, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_PIPELINE_STAGE_HOST_BIT, 0, toHost, null, null);
            submit(commands);
            check(vkQueueWaitIdle(vulkan.queue));

            PointerBuffer mapped = stack.mallocPointer(1);
            check(vkMapMemory(device, memory, 0, VK_WHOLE_SIZE, 0, mapped));
            mapped.getByteBuffer(0, rgba.length).get(rgba);
        }
        return new Pixels(color.width(), color.height(), rgba);
    }

    private VulkanImage image(int format, int width, int height, int usage) {
        try (MemoryStack stack = stackPush()) {
            var info = VkImageCreateInfo.calloc(stack)
                    .sType$Default()
                    .imageType(VK_IMAGE_TYPE_2D)
                    .format(format)
                    .extent(it -> it.set(width, height, 1))
                    .mipLevels(1)
                    .arrayLayers(1)
                    .samples(VK_SAMPLE_COUNT_1_BIT)
                    .usage(usage);
            long image =
                    vulkan.make(out -> vkCreateImage(device, info, null, out), it -> vkDestroyImage(device, it, null));
            var needs = VkMemoryRequirements.malloc(stack);
            vkGetImageMemoryRequirements(device, image, needs);
            check(vkBindImageMemory(
                    device, image, vulkan.allocate(needs, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT, stack), 0));
            var viewInfo = VkImageViewCreateInfo.calloc(stack)
                    .sType$Default()
                    .image(image)
                    .viewType(VK_IMAGE_VIEW_TYPE_2D)
                    .format(format)
                    .subresourceRange(it -> it.set(aspects(format), 0, 1, 0, 1));
            long view = vulkan.make(
                    out -> vkCreateImageView(device, viewInfo, null, out), it -> vkDestroyImageView(device, it, null));
            return VulkanImage.of(image, view, format, width, height, VK_IMAGE_LAYOUT_ATTACHMENT_OPTIMAL);
        }
    }

    private static VkRenderingAttachmentInfo.Buffer attachment(VulkanImage image, MemoryStack stack) {
        return VkRenderingAttachmentInfo.calloc(1, stack)
                .sType$Default()
                .imageView(image.view())
                .imageLayout(image.layout())
                .loadOp(VK_ATTACHMENT_LOAD_OP_DONT_CARE)
                .storeOp(VK_ATTACHMENT_STORE_OP_STORE);
    }

    private static void transition(VkCommandBuffer commands, VulkanImage image, int from, int to, MemoryStack stack) {
        var barrier = VkImageMemoryBarrier2.calloc(1, stack)
                .sType$Default()
                .srcStageMask(VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT)
                .srcAccessMask(VK_ACCESS_2_MEMORY_WRITE_BIT)
                .dstStageMask(VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT)
                .dstAccessMask(VK_ACCESS_2_MEMORY_READ_BIT | VK_ACCESS_2_MEMORY_WRITE_BIT)
                .oldLayout(from)
                .newLayout(to)
                .image(image.image())
                .subresourceRange(it -> it.set(aspects(image.format()), 0, 1, 0, 1));
        vkCmdPipelineBarrier2(
                commands, VkDependencyInfo.calloc(stack).sType$Default().pImageMemoryBarriers(barrier));
    }

    private static int aspects(int format) {
        return format == DEPTH_FORMAT ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
    }
}
