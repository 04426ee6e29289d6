package dev.ripplewing.gpu;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memByteBuffer;
import static org.lwjgl.util.vma.Vma.*;
import static org.lwjgl.vulkan.VK10.*;

import java.nio.ByteBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.util.vma.VmaAllocationInfo;
import org.lwjgl.vulkan.VkBufferCreateInfo;

/** A buffer and its memory. */
public final class Buffer extends Tracked implements Binding {
    /** Who touches the memory. */
    public enum Access {
        GPU_ONLY(0),
        UPLOAD(VMA_ALLOCATION_CREATE_MAPPED_BIT | VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT),
        READBACK(VMA_ALLOCATION_CREATE_MAPPED_BIT | VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT);

        private final int flags;

        Access(int flags) {
            this.flags = flags;
        }
    }

    /** Unlike an image's, a buffer's usage flags cost nothing. */
    private static final int USAGE = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT
            | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT
            | VK_BUFFER_USAGE_INDEX_BUFFER_BIT
            | VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT
            | VK_BUFFER_USAGE_TRANSFER_SRC_BIT
            | VK_BUFFER_USAGE_TRANSFER_DST_BIT;

    private final long allocator;
    private final long handle;
    private final long allocation;
    private final long size;
    private final long mapped;

    public Buffer(Owner owner, Device device, long size, Access access) {
        this.size = size;
        allocator = device.allocator();
        try (MemoryStack stack = stackPush()) {
            var info =
                    VkBufferCreateInfo.calloc(stack).sType$Default().size(size).usage(USAGE);
            // Vulkan guarantees a coherent type, and with it what the CPU writes needs no flush.
            var placement = VmaAllocationCreateInfo.calloc(stack)
                    .usage(access == Access.READBACK ? VMA_MEMORY_USAGE_AUTO_PREFER_HOST : VMA_MEMORY_USAGE_AUTO)
                    .requiredFlags(access == Access.UPLOAD ? VK_MEMORY_PROPERTY_HOST_COHERENT_BIT : 0)
                    .flags(access.flags);
            PointerBuffer created = stack.mallocPointer(1);
            var placed = VmaAllocationInfo.calloc(stack);
            handle = Handles.create(
                    "a buffer of " + size + " bytes",
                    out -> vmaCreateBuffer(allocator, info, placement, out, created, placed));
            allocation = created.get(0);
            owner.onClose(() -> vmaDestroyBuffer(allocator, handle, allocation));
            mapped = placed.pMappedData();
        }
    }

    public long size() {
        return size;
    }

    public long handle() {
        return handle;
    }

    /** What the GPU wrote to a readback buffer. The submission must have finished. */
    public ByteBuffer read() {
        vmaInvalidateAllocation(allocator, allocation, 0, VK_WHOLE_SIZE);
        return bytes(0, Math.toIntExact(size));
    }

    ByteBuffer bytes(long offset, int length) {
        return memByteBuffer(mapped + offset, length);
    }
}
