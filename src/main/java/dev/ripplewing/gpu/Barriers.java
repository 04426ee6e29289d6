package dev.ripplewing.gpu;

import static org.lwjgl.vulkan.VK13.*;

import org.lwjgl.vulkan.VkBufferMemoryBarrier2;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDependencyInfo;
import org.lwjgl.vulkan.VkImageMemoryBarrier2;
import org.lwjgl.vulkan.VkImageSubresourceRange;

/**
 * The barriers of one {@code vkCmdPipelineBarrier2}. A frame has about seventy such calls, so the structs are made once
 * and filled in again: Vulkan copies them as they are recorded.
 */
final class Barriers {
    private static final int MOST = 16;

    private final VkImageMemoryBarrier2.Buffer images = VkImageMemoryBarrier2.create(MOST);
    private final VkBufferMemoryBarrier2.Buffer buffers = VkBufferMemoryBarrier2.create(MOST);
    private final VkImageMemoryBarrier2[] eachImage = new VkImageMemoryBarrier2[MOST];
    private final VkImageSubresourceRange[] eachRange = new VkImageSubresourceRange[MOST];
    private final VkDependencyInfo dependency = VkDependencyInfo.create().sType$Default();
    private int imageCount;

    Barriers() {
        for (int i = 0; i < MOST; i++) {
            eachImage[i] = images.get(i).sType$Default();
            eachRange[i] = eachImage[i].subresourceRange().layerCount(1);
        }
    }

    void add(Image image, Use from, Use to) {
        eachRange[imageCount]
                .aspectMask(image.format().aspect())
                .levelCount(image.spec().levels());
        eachImage[imageCount++]
                .srcStageMask(from.stage)
                .srcAccessMask(from.access)
                .dstStageMask(to.stage)
                .dstAccessMask(to.access)
                .oldLayout(image.layoutFor(from))
                .newLayout(image.layoutFor(to))
                .image(image.handle());
    }

    void add(long buffer, long offset, long bytes, Use from, Use to) {
        buffers.sType$Default()
                .srcStageMask(from.stage)
                .srcAccessMask(from.access)
                .dstStageMask(to.stage)
                .dstAccessMask(to.access)
                .buffer(buffer)
                .offset(offset)
                .size(bytes)
                .position(buffers.position() + 1);
    }

    boolean full() {
        return imageCount == MOST || !buffers.hasRemaining();
    }

    /** Records those added since the last call, if there are any. */
    void record(VkCommandBuffer cmd) {
        if (imageCount + buffers.position() > 0) {
            vkCmdPipelineBarrier2(
                    cmd,
                    dependency.pImageMemoryBarriers(images.limit(imageCount)).pBufferMemoryBarriers(buffers.flip()));
            imageCount = 0;
            buffers.clear();
        }
    }
}
