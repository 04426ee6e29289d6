package dev.ripplewing.gpu;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.vulkan.EXTDebugUtils.*;
import static org.lwjgl.vulkan.VK13.*;

import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/** A command buffer being recorded, with what lasts as long as it does: uploads, timers and retired objects. */
public final class Commands {
    private static final int UNIFORM_BYTES = 1024;

    private final Device device;
    private final VkCommandBuffer handle;
    private final Arena arena;
    private final PassTimer timer;
    private final Owner retired;
    private final boolean labels;

    Commands(Owner owner, Device device, VkCommandBuffer handle) {
        this.device = device;
        this.handle = handle;
        arena = new Arena(owner, device);
        timer = new PassTimer(owner, device);
        retired = owner.own(new Owner());
        labels = device.handle().getCapabilitiesInstance().vkCmdBeginDebugUtilsLabelEXT != NULL;
    }

    public Device device() {
        return device;
    }

    public VkCommandBuffer handle() {
        return handle;
    }

    /** Records {@code work} under a name, which labels it in frame debuggers and in the GPU timings. Do not nest. */
    public void pass(String name, Runnable work) {
        if (labels) {
            try (MemoryStack stack = stackPush()) {
                vkCmdBeginDebugUtilsLabelEXT(
                        handle,
                        VkDebugUtilsLabelEXT.calloc(stack).sType$Default().pLabelName(stack.UTF8(name)));
            }
        }
        work.run();
        timer.endPass(handle, name);
        if (labels) {
            vkCmdEndDebugUtilsLabelEXT(handle);
        }
    }

    /** Makes each resource ready for its next use, with one {@code vkCmdPipelineBarrier2}. */
    public void barrier(Tracked.Next... uses) {
        try (MemoryStack stack = stackPush()) {
            var images = VkImageMemoryBarrier2.calloc(uses.length, stack);
            var buffers = VkBufferMemoryBarrier2.calloc(uses.length, stack);
            for (Tracked.Next next : uses) {
                Use from = next.resource().lastUse;
                Use to = next.use();
                if (!to.needsBarrierAfter(from)) {
                    continue;
                }
                next.resource().lastUse = to;
                if (next.resource() instanceof Image image) {
                    images.get()
                            .sType$Default()
                            .srcStageMask(from.stage)
                            .srcAccessMask(from.access)
                            .dstStageMask(to.stage)
                            .dstAccessMask(to.access)
                            .oldLayout(from.layout)
                            .newLayout(to.layout)
                            .image(image.handle())
                            .subresourceRange()
                            .set(image.format().aspect(), 0, image.spec().levels(), 0, 1);
                } else if (next.resource() instanceof Buffer buffer) {
                    buffers.get()
                            .sType$Default()
                            .srcStageMask(from.stage)
                            .srcAccessMask(from.access)
                            .dstStageMask(to.stage)
                            .dstAccessMask(to.access)
                            .buffer(buffer.handle())
                            .size(VK_WHOLE_SIZE);
                }
            }
            if (images.position() + buffers.position() > 0) {
                vkCmdPipelineBarrier2(
                        handle,
                        VkDependencyInfo.calloc(stack)
                                .sType$Default()
                                .pImageMemoryBarriers(images.flip())
                                .pBufferMemoryBarriers(buffers.flip()));
            }
        }
    }

    /** Makes each level of an RGBA8 or RGBA16F image from the one above. */
    public void makeMipmaps(Image image) {
        for (int level = 1; level < image.spec().levels(); level++) {
            barrier(image.as(Use.COMPUTE_UPDATE));
            device.halver()
                    .bind(this, image.level(level - 1), image.level(level))
                    .dispatch(this, image.width(level), image.height(level));
        }
    }

    /** Mapped memory for this submission alone. It needs no barrier: submitting makes host writes visible. */
    public Binding.Slice upload(int bytes) {
        return arena.take(bytes);
    }

    public Binding uniform(Block block) {
        Binding.Slice slice = upload(UNIFORM_BYTES);
        block.writeTo(slice.bytes());
        return slice;
    }

    /** Closes {@code resource} once this submission, and so every earlier one, has finished. */
    public void retire(Resource resource) {
        retired.own(resource);
    }

    PassTimer timer() {
        return timer;
    }

    /** The GPU has finished with the last recording. */
    void recycle() {
        retired.close();
        arena.reset();
    }
}
