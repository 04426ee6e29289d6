package dev.ripplewing.gpu;

import org.jspecify.annotations.Nullable;

/** Mapped memory for what one frame uploads: handed out in order, and taken back all at once. */
final class Arena {
    /** The largest offset alignment that Vulkan allows a device to demand. */
    private static final int ALIGNMENT = 256;

    private static final int CHUNK_BYTES = 1 << 20;

    private final Device device;
    private final Buffer first;
    private final Owner overflow;
    private @Nullable Buffer extra;
    private long used;

    Arena(Owner owner, Device device) {
        this.device = device;
        first = new Buffer(owner, device, CHUNK_BYTES, Buffer.Access.UPLOAD);
        overflow = owner.own(new Owner());
    }

    Binding.Slice take(int bytes) {
        Buffer chunk = extra == null ? first : extra;
        if (used + bytes > chunk.size()) {
            chunk = new Buffer(overflow, device, Math.max(bytes, CHUNK_BYTES), Buffer.Access.UPLOAD);
            extra = chunk;
            used = 0;
        }
        var slice = new Binding.Slice(chunk.handle(), used, chunk.bytes(used, bytes));
        used = (used + bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
        return slice;
    }

    void reset() {
        overflow.close();
        extra = null;
        used = 0;
    }
}
