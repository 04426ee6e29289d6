package dev.ripplewing;

import static java.util.Objects.requireNonNull;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.HostFrameRing;
import dev.ripplewing.gpu.Owner;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;

/** A host program's frames, as its effects see them. It lets them record only into the one that is open. */
final class HostFrames {
    private record OpenFrame(Commands cmd) implements Frame {}

    private final HostFrameRing ring;
    private final Owner effects;
    private @Nullable OpenFrame open;
    private boolean closed;

    HostFrames(Owner owner, Device device, int framesInFlight) {
        ring = new HostFrameRing(owner, device, framesInFlight);
        effects = owner.own(new Owner());
        owner.onClose(() -> closed = true);
    }

    boolean isOpen() {
        return !closed;
    }

    /** Runs a public call: one thread at a time, and with no internal exception type escaping. */
    synchronized <T> T call(Supplier<T> work) {
        return DeviceException.translating(work);
    }

    synchronized void run(Runnable work) {
        DeviceException.translating(work);
    }

    Frame begin(VkCommandBuffer handle) {
        checkOpen();
        if (open != null) {
            throw new IllegalStateException("the last frame is still open. Call endFrame before the next beginFrame");
        }
        open = new OpenFrame(ring.begin(handle));
        return open;
    }

    void end() {
        checkOpen();
        if (open == null) {
            throw new IllegalStateException("no frame is open. Call beginFrame first");
        }
        open = null;
        ring.end();
    }

    /** Builds an effect with an owner of its own, which is kept only if that succeeds. */
    <T extends HostEffect> T create(Function<Owner, T> build) {
        return call(() -> {
            checkOpen();
            return Owner.guard(owner -> {
                T effect = build.apply(owner);
                effects.own(owner);
                return effect;
            });
        });
    }

    @SuppressWarnings("ReferenceEquality") // an earlier frame may have had the same commands
    Commands commands(Frame frame) {
        requireNonNull(frame, "frame");
        if (open == null || frame != open) {
            throw new IllegalStateException("this frame has ended, or another Ripplewing began it");
        }
        return open.cmd();
    }

    /** Closes an effect's owner once the GPU has finished with it. */
    void retire(Owner owner) {
        ring.retire(effects.release(owner));
    }

    private void checkOpen() {
        if (closed) {
            throw new IllegalStateException("this Ripplewing is closed");
        }
    }
}
