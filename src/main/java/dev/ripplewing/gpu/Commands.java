package dev.ripplewing.gpu;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memLengthUTF8;
import static org.lwjgl.system.MemoryUtil.memUTF8;
import static org.lwjgl.vulkan.EXTDebugUtils.*;
import static org.lwjgl.vulkan.VK13.*;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;
import org.lwjgl.vulkan.VkCommandBuffer;

/** A command buffer being recorded, with what lasts as long as it does: uploads, timers and retired objects. */
public final class Commands {
    private static final int UNIFORM_BYTES = 1024;

    private final Device device;
    private final Arena arena;
    private final PassTimer timer;
    private final Owner retired;
    private final Barriers barriers = new Barriers();
    private final Rendering rendering = new Rendering();
    private final VkDebugUtilsLabelEXT label = VkDebugUtilsLabelEXT.create().sType$Default();
    private final Map<String, ByteBuffer> labelNames = new HashMap<>();
    private final boolean labels;
    private VkCommandBuffer handle;
    private Runnable afterPass = () -> {};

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
            vkCmdBeginDebugUtilsLabelEXT(handle, label.pLabelName(labelNames.computeIfAbsent(name, Commands::utf8)));
        }
        try {
            work.run();
        } finally {
            timer.endPass(handle, name);
            if (labels) {
                vkCmdEndDebugUtilsLabelEXT(handle);
            }
        }
        afterPass.run();
    }

    /** Makes each resource ready for its next use, with one {@code vkCmdPipelineBarrier2}. */
    public void barrier(Tracked.Next... uses) {
        for (Tracked.Next next : uses) {
            Use from = next.resource().lastUse;
            Use to = next.use();
            if (!to.needsBarrierAfter(from)) {
                continue;
            }
            if (barriers.full()) {
                barriers.record(handle);
            }
            next.resource().lastUse = to;
            if (next.resource() instanceof Image image) {
                barriers.add(image, from, to);
            } else if (next.resource() instanceof Buffer buffer) {
                barriers.add(buffer.handle(), 0, VK_WHOLE_SIZE, from, to);
            }
        }
        barriers.record(handle);
    }

    /** Makes each level of an RGBA8 or RGBA16F image from the one above. */
    public void makeMipmaps(Image image) {
        for (int level = 1; level < image.spec().levels(); level++) {
            barrier(image.as(Use.COMPUTE_UPDATE));
            device.downsample()
                    .bind(this, image.level(level - 1), image.level(level))
                    .dispatch(this, image.width(level), image.height(level));
        }
    }

    /** Copies the top level between two images of one format and size. */
    public void copy(Image from, Image to) {
        barrier(from.as(Use.COPY_FROM), to.as(Use.COPY_TO));
        try (MemoryStack stack = stackPush()) {
            var region = VkImageCopy.calloc(1, stack);
            region.srcSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1);
            region.dstSubresource(region.srcSubresource()).extent().set(from.width(), from.height(), 1);
            vkCmdCopyImage(handle, from.handle(), Use.COPY_FROM.layout, to.handle(), Use.COPY_TO.layout, region);
        }
    }

    /** Lets the CPU read what compute shaders have written to an upload, once this submission has finished. */
    public void readBack(Binding.Slice slice) {
        barriers.add(slice.buffer(), slice.offset(), slice.bytes().capacity(), Use.COMPUTE_WRITE, Use.HOST_READ);
        barriers.record(handle);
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

    /** A host program may bring another command buffer every frame. */
    void recordInto(VkCommandBuffer next) {
        handle = next;
    }

    void afterEachPass(Runnable action) {
        afterPass = action;
    }

    Rendering rendering() {
        return rendering;
    }

    PassTimer timer() {
        return timer;
    }

    /** The GPU has finished with the last recording. */
    void recycle() {
        retired.close();
        arena.reset();
    }

    private static ByteBuffer utf8(String text) {
        ByteBuffer bytes = BufferUtils.createByteBuffer(memLengthUTF8(text, true));
        memUTF8(text, true, bytes);
        return bytes;
    }
}
