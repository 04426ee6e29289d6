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
    private record Destination(Owner owner, Buffer buffer) {}

    private record Pending(
            List<@Nullable RigidBody> slots, Destination destination, Vec2 moved, Consumer<Readings> listener) {}

    /** Enough for the frames in flight, so that a steady frame makes no buffer. */
    private static final int MOST_SPARE = 8;

    private final Deque<Destination> spare = new ArrayDeque<>();

    private final Deque<Pending> pending = new ArrayDeque<>();
    private Readings latest = new Readings(List.of(), new float[0], new Vec2(0, 0), new Vec2(0, 0));

    Readback(Owner owner) {
        owner.onClose(() -> {
            pending.forEach(it -> it.destination().owner().close());
            pending.clear();
            spare.forEach(it -> it.owner().close());
            spare.clear();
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
        Destination destination = destination(cmd, (long) Math.max(slots.size(), 1) * Readings.BYTES_OF_A_BODY);
        pending.add(new Pending(slots, destination, moved, listener));
        buffers.report(cmd, destination.buffer());
        cmd.retire(this::deliverOldest);
    }

    private Destination destination(Commands cmd, long bytes) {
        for (Destination old = spare.poll(); old != null; old = spare.poll()) {
            if (old.buffer().size() == bytes) {
                return old;
            }
            old.owner().close();
        }
        Owner owner = new Owner();
        return new Destination(owner, new Buffer(owner, cmd.device(), bytes, Buffer.Access.READBACK));
    }

    /** A submission retires its ticks newest first, but by then all of them have finished. */
    private void deliverOldest() {
        Pending oldest = pending.poll();
        if (oldest == null) {
            return;
        }
        FloatBuffer floats = oldest.destination().buffer().read().asFloatBuffer();
        float[] rows = new float[floats.remaining()];
        floats.get(rows);
        if (spare.size() < MOST_SPARE) {
            spare.add(oldest.destination());
        } else {
            oldest.destination().owner().close();
        }
        latest = new Readings(oldest.slots(), rows, oldest.moved(), oldest.moved());
        oldest.listener().accept(latest);
    }
}
