package dev.ripplewing.gpu;

import static org.lwjgl.vulkan.VK10.*;

import java.util.ArrayList;
import java.util.List;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * The counterpart of {@link FrameRing} inside a host program, which submits and waits by itself. We see none of its
 * fences, so each frame ends by writing its number to a buffer: that shows whether the host really has waited.
 */
public final class HostFrameRing {
    private record Slot(Commands commands, Buffer finished) {}

    private final Owner owner;
    private final Device device;
    private final int framesInFlight;
    private final List<Slot> slots = new ArrayList<>();

    /** The latest to begin, counting from 1. */
    private long frame;

    public HostFrameRing(Owner owner, Device device, int framesInFlight) {
        this.owner = owner.own(new Owner());
        this.device = device;
        this.framesInFlight = framesInFlight;
    }

    /** Takes over what the frame {@code framesInFlight} before this one used. */
    public Commands begin(VkCommandBuffer handle) {
        long previous = frame + 1 - framesInFlight;
        if (previous < 1) {
            slots.add(new Slot(
                    new Commands(owner, device, handle),
                    new Buffer(owner, device, Integer.BYTES, Buffer.Access.READBACK)));
        } else if (slot(previous).finished().read().getInt() != (int) previous) {
            throw new IllegalStateException("frame " + (frame + 1) + " cannot begin, as the GPU has not finished frame "
                    + previous + ". Submit every frame, and with " + framesInFlight
                    + " in flight, wait for that frame's fence before beginFrame");
        }
        Commands cmd = slot(++frame).commands();
        cmd.recycle();
        cmd.recordInto(handle);
        return cmd;
    }

    public void end() {
        Commands cmd = slot(frame).commands();
        Buffer finished = slot(frame).finished();
        finished.assume(Use.FOREIGN); // so that the write waits for all before it
        cmd.barrier(finished.as(Use.COPY_TO));
        vkCmdFillBuffer(cmd.handle(), finished.handle(), 0, VK_WHOLE_SIZE, (int) frame);
        cmd.barrier(finished.as(Use.HOST_READ));
    }

    /** Closes {@code resource} once every frame begun so far has finished. */
    public void retire(Resource resource) {
        if (frame == 0) {
            resource.close();
        } else {
            slot(frame).commands().retire(resource);
        }
    }

    private Slot slot(long number) {
        return slots.get((int) ((number - 1) % framesInFlight));
    }
}
