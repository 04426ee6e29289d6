package dev.ripplewing.frame;

import static java.util.Objects.requireNonNull;

import dev.ripplewing.Frame;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.HostFrameRing;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.scene.*;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;

/** The effects' home inside a host program. It lets them record only into the frame that is open. */
public final class Guest implements Home {
    private final HostFrameRing ring;
    private final Owner effects;
    private @Nullable Lent open;
    private boolean closed;

    public Guest(Owner owner, Device device, int framesInFlight) {
        ring = new HostFrameRing(owner, device, framesInFlight);
        effects = owner.own(new Owner());
        owner.onClose(() -> closed = true);
    }

    public boolean isOpen() {
        return !closed;
    }

    public Frame begin(VkCommandBuffer handle) {
        checkOpen();
        if (open != null) {
            throw new IllegalStateException("the last frame is still open. Call endFrame before the next beginFrame");
        }
        open = new Lent(ring.begin(handle));
        return open;
    }

    public void end() {
        checkOpen();
        if (open == null) {
            throw new IllegalStateException("no frame is open. Call beginFrame first");
        }
        open = null;
        ring.end();
    }

    @Override
    public Owner newOwner() {
        checkOpen();
        return effects.own(new Owner());
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // an earlier frame may have had the same commands
    public Commands commands(Frame frame) {
        requireNonNull(frame, "frame");
        if (open == null || frame != open) {
            throw new IllegalStateException("this frame has ended, or another Ripplewing began it");
        }
        return open.cmd();
    }

    @Override
    public void retire(Owner owner) {
        ring.retire(owner);
    }

    /** Some defaults suit only our own picture. A host wants true heights, and the flock that it asked for. */
    @Override
    public Scene adapt(Scene settings) {
        return orElse(
                orElse(orElse(settings, Water.RELIEF, 1.0), Butterflies.ENABLED, true), Butterflies.SCATTER, true);
    }

    private static <T> Scene orElse(Scene scene, Setting<T> setting, T value) {
        return scene.has(setting) ? scene : scene.with(setting, value);
    }

    private void checkOpen() {
        if (closed) {
            throw new IllegalStateException("this Ripplewing is closed");
        }
    }
}
