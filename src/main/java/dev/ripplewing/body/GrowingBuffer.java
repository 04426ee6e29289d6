package dev.ripplewing.body;

import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Transfers;

/** A buffer that is replaced by a larger one when it must be, with its contents and then zeros. */
final class GrowingBuffer {
    private static final int FIRST_BYTES = 4096;

    private Owner current = new Owner();
    private Buffer buffer;

    GrowingBuffer(Owner owner, Commands cmd) {
        owner.onClose(() -> current.close());
        buffer = cleared(current, cmd, FIRST_BYTES);
    }

    Buffer get() {
        return buffer;
    }

    Buffer atLeast(Commands cmd, long bytes) {
        if (bytes > buffer.size()) {
            cmd.retire(current);
            current = new Owner();
            Buffer larger = cleared(current, cmd, Math.max(bytes, 2 * buffer.size()));
            Transfers.copy(cmd, buffer, larger);
            buffer = larger;
        }
        return buffer;
    }

    private static Buffer cleared(Owner owner, Commands cmd, long bytes) {
        Buffer buffer = new Buffer(owner, cmd.device(), bytes, Buffer.Access.GPU_ONLY);
        Transfers.clear(cmd, buffer);
        return buffer;
    }
}
