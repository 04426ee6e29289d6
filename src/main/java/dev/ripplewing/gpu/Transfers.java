package dev.ripplewing.gpu;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;

import java.nio.ByteBuffer;
import java.util.function.Consumer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;
import org.lwjgl.vulkan.VkImageSubresourceRange;

/** Clears and copies, each with its barriers. Texels are packed tightly, row by row from the top. */
public final class Transfers {
    private Transfers() {}

    /** Sets every texel to zero. */
    public static void clear(Commands cmd, Image image) {
        cmd.barrier(image.as(Use.COPY_TO));
        try (MemoryStack stack = stackPush()) {
            var range = VkImageSubresourceRange.calloc(stack)
                    .set(VK_IMAGE_ASPECT_COLOR_BIT, 0, image.spec().levels(), 0, 1);
            vkCmdClearColorImage(
                    cmd.handle(), image.handle(), Use.COPY_TO.layout, VkClearColorValue.calloc(stack), range);
        }
    }

    public static void clear(Commands cmd, Buffer buffer) {
        cmd.barrier(buffer.as(Use.COPY_TO));
        vkCmdFillBuffer(cmd.handle(), buffer.handle(), 0, VK_WHOLE_SIZE, 0);
    }

    public static void upload(Commands cmd, Buffer buffer, Consumer<ByteBuffer> fill) {
        Binding.Slice staging = cmd.upload(Math.toIntExact(buffer.size()));
        fill.accept(staging.bytes());
        cmd.barrier(buffer.as(Use.COPY_TO));
        try (MemoryStack stack = stackPush()) {
            var region =
                    VkBufferCopy.calloc(1, stack).srcOffset(staging.offset()).size(buffer.size());
            vkCmdCopyBuffer(cmd.handle(), staging.buffer(), buffer.handle(), region);
        }
    }

    /** Fills the top level, and makes the other levels from it. */
    public static void upload(Commands cmd, Image image, Consumer<ByteBuffer> fill) {
        Binding.Slice staging = cmd.upload(Math.toIntExact(topLevelBytes(image)));
        fill.accept(staging.bytes());
        cmd.barrier(image.as(Use.COPY_TO));
        try (MemoryStack stack = stackPush()) {
            vkCmdCopyBufferToImage(
                    cmd.handle(),
                    staging.buffer(),
                    image.handle(),
                    Use.COPY_TO.layout,
                    topLevel(image, stack).bufferOffset(staging.offset()));
        }
        cmd.makeMipmaps(image);
    }

    /** Copies the top level to a new buffer, to {@link Buffer#read} once the submission has finished. */
    public static Buffer download(Owner owner, Commands cmd, Image image) {
        Buffer out = new Buffer(owner, cmd.device(), topLevelBytes(image), Buffer.Access.READBACK);
        cmd.barrier(image.as(Use.COPY_FROM), out.as(Use.COPY_TO));
        try (MemoryStack stack = stackPush()) {
            vkCmdCopyImageToBuffer(
                    cmd.handle(), image.handle(), Use.COPY_FROM.layout, out.handle(), topLevel(image, stack));
        }
        cmd.barrier(out.as(Use.HOST_READ));
        return out;
    }

    /** Copies the top level into a buffer whose barriers are the caller's. */
    public static void copy(Commands cmd, Image image, long buffer, long offset) {
        cmd.barrier(image.as(Use.COPY_FROM));
        try (MemoryStack stack = stackPush()) {
            vkCmdCopyImageToBuffer(
                    cmd.handle(),
                    image.handle(),
                    Use.COPY_FROM.layout,
                    buffer,
                    topLevel(image, stack).bufferOffset(offset));
        }
    }

    public static Buffer download(Owner owner, Commands cmd, Buffer buffer) {
        Buffer out = new Buffer(owner, cmd.device(), buffer.size(), Buffer.Access.READBACK);
        copy(cmd, buffer, out);
        cmd.barrier(out.as(Use.HOST_READ));
        return out;
    }

    /** Copies all of {@code from} to the start of {@code to}. */
    public static void copy(Commands cmd, Buffer from, Buffer to) {
        cmd.barrier(from.as(Use.COPY_FROM), to.as(Use.COPY_TO));
        try (MemoryStack stack = stackPush()) {
            vkCmdCopyBuffer(
                    cmd.handle(),
                    from.handle(),
                    to.handle(),
                    VkBufferCopy.calloc(1, stack).size(from.size()));
        }
    }

    private static long topLevelBytes(Image image) {
        return (long) image.width() * image.height() * image.format().texelBytes;
    }

    private static VkBufferImageCopy.Buffer topLevel(Image image, MemoryStack stack) {
        var region = VkBufferImageCopy.calloc(1, stack);
        region.imageSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1);
        region.imageExtent().set(image.width(), image.height(), 1);
        return region;
    }
}
