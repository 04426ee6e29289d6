package dev.ripplewing.body;

import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.scene.Vec2;
import java.nio.FloatBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Brings {@link Readings} to the CPU, in order, and waits for nothing. */
final class Readback {
    private record Pending(
            List<@Nullable RigidBody> slots, Owner owner, Buffer buffer, Vec2 moved, Consumer<Readings> listener) {}

    private final Deque<Pending> pending = new ArrayDeque<>();
    private Readings latest = new Readings(List.of(), new float[0], new Vec2(0, 0), new Vec2(0, 0));

    Readback(Owner owner) {
        owner.onClose(() -> {
            pending.forEach(it -> it.owner().close());
            pending.clear();
        });
    }

    Readings latest() {
        return latest;
    }

    /** {@code slots} must not change afterwards. */
    void record(
            Commands cmd,
            BodyBuffers buffers,
            List<@Nullable RigidBody> slots,
            Vec2 moved,
            Consumer<Readings> listener) {
        Owner owner = new Owner();
        long bytes = (long) Math.max(slots.size(), 1) * Readings.BYTES_OF_A_BODY;
        Buffer buffer = new Buffer(owner, cmd.device(), bytes, Buffer.Access.READBACK);
        pending.add(new Pending(slots, owner, buffer, moved, listener));
        buffers.report(cmd, buffer);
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
        latest = new Readings(oldest.slots(), rows, oldest.moved(), oldest.moved());
        oldest.listener().accept(latest);
    }
}
