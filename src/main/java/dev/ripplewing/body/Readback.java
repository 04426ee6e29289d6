package dev.ripplewing.body;

import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Owner;
import java.nio.FloatBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Brings each tick's {@link Readings} to the CPU, in order, and waits for nothing. */
final class Readback {
    private record Pending(
            long tick,
            List<@Nullable RigidBody> slots,
            Owner owner,
            Buffer buffer,
            List<Consumer<Readings>> listeners) {}

    private final Deque<Pending> pending = new ArrayDeque<>();
    private Readings latest = new Readings(0, List.of(), new float[0]);
    private long ticks;

    Readback(Owner owner) {
        owner.onClose(() -> {
            pending.forEach(it -> it.owner().close());
            pending.clear();
        });
    }

    Readings latest() {
        return latest;
    }

    void onLastTick(Consumer<Readings> listener) {
        pending.getLast().listeners().add(listener);
    }

    /** {@code slots} must not change afterwards. */
    void record(Commands cmd, BodyBuffers buffers, List<@Nullable RigidBody> slots) {
        Owner owner = new Owner();
        long bytes = (long) Math.max(slots.size(), 1) * Readings.BYTES_OF_A_BODY;
        Buffer buffer = new Buffer(owner, cmd.device(), bytes, Buffer.Access.READBACK);
        pending.add(new Pending(++ticks, slots, owner, buffer, new ArrayList<>()));
        buffers.publish(cmd, buffer);
        cmd.retire(this::deliverOldest);
    }

    /** A submission retires its ticks newest first, but by then all of them have finished. */
    private void deliverOldest() {
        Pending oldest = pending.poll();
        if (oldest == null) {
            return;
        }
        FloatBuffer floats = oldest.buffer().read().asFloatBuffer();
        float[] rows = new float[floats.remaining()];
        floats.get(rows);
        oldest.owner().close();
        latest = new Readings(oldest.tick(), oldest.slots(), rows);
        oldest.listeners().forEach(listener -> listener.accept(latest));
    }
}
