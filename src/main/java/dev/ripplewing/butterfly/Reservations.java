package dev.ripplewing.butterfly;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.gpu.Use;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The bids for the touch slots and the perches, as butterfly/reservation.glsl lays them out. The buffer grows as needed. */
final class Reservations {
    private static final int BYTES_EACH = 8;

    record SlotCount(int count) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putInt(count);
        }
    }

    private final ComputePipeline beginTick;
    private final Cached<Buffer> buffers;
    private @Nullable Buffer bids;
    private int capacity;

    Reservations(Owner owner, Device device) {
        beginTick = new ComputePipeline(owner, device, "butterfly/begin_tick.comp");
        buffers = new Cached<>(owner);
    }

    /** Returns the bids, ready for a new tick, and clears that tick's {@code touches}. */
    Buffer beginTick(Commands cmd, int perches, Buffer touches) {
        capacity = Math.max(capacity, TouchHistory.SLOTS + perches);
        Buffer current = buffers.get(cmd, capacity, owner -> grow(owner, cmd));
        cmd.barrier(current.as(Use.COMPUTE_UPDATE), touches.as(Use.COMPUTE_WRITE));
        beginTick.bind(cmd, current, touches).push(cmd, new SlotCount(capacity)).dispatch(cmd, capacity, 1);
        return current;
    }

    /** The old bids are carried over, so that no butterfly loses its slot. */
    private Buffer grow(Owner owner, Commands cmd) {
        Buffer previous = bids;
        bids = null; // it is being retired, even if the next line fails
        Buffer larger = new Buffer(owner, cmd.device(), (long) capacity * BYTES_EACH, Buffer.Access.GPU_ONLY);
        Transfers.clear(cmd, larger);
        if (previous != null) {
            Transfers.copy(cmd, previous, larger);
        }
        bids = larger;
        return larger;
    }
}
