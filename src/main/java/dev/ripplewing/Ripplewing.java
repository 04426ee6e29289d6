package dev.ripplewing;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.vulkan.KHRPushDescriptor.VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK10.*;

import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.scene.Scene;
import java.util.List;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDevice;

/**
 * The effects inside your own Vulkan program. They record into your command buffers. They never submit, present or wait
 * for a frame, and they have no thread of their own.
 *
 * <p>For each command buffer that uses an effect, call {@link #beginFrame}, then the effects among your own commands, then
 * {@link #endFrame}. Submit every frame once, in order, to one queue that has graphics and compute. Calls on an instance
 * and its effects may come from any thread, and run one at a time. One that the device cannot carry out throws {@link
 * DeviceException}.
 */
public final class Ripplewing implements AutoCloseable {
    private static final int MOST_FRAMES_IN_FLIGHT = 64;

    private final Owner owner;
    private final VkDevice device;
    private final HostFrames frames;

    private Ripplewing(Owner owner, Device device, int framesInFlight) {
        this.owner = owner;
        this.device = device.handle();
        frames = new HostFrames(owner, device, framesInFlight);
    }

    /**
     * Opens the library on a device that you created. The device stays yours to destroy.
     *
     * @param features what was enabled when the device was created
     * @param framesInFlight how many of your frames can be unfinished at once, counting the one being recorded
     * @throws IllegalArgumentException if the device lacks something that is needed
     */
    public static Ripplewing open(VkDevice device, DeviceFeatures features, int framesInFlight) {
        var facts = requireNonNull(features, "features")
                .facts(requireNonNull(device, "device").getPhysicalDevice());
        if (!device.getCapabilities().VK_KHR_push_descriptor) {
            DeviceFeatures.refuseIfLacking(List.of(VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME));
        }
        if (!device.getCapabilities().Vulkan13) {
            throw new IllegalArgumentException("the VkDevice object must be made for Vulkan 1.3 or later");
        }
        if (framesInFlight < 1 || framesInFlight > MOST_FRAMES_IN_FLIGHT) {
            throw new IllegalArgumentException(
                    "framesInFlight must be from 1 to " + MOST_FRAMES_IN_FLIGHT + ", not " + framesInFlight);
        }
        return DeviceException.translating(() -> Owner.guard(
                owner -> new Ripplewing(owner, new Device(owner, device, facts, VK_NULL_HANDLE), framesInFlight)));
    }

    /** A new pond, with a scene's settings, objects, drops, strokes and timed changes. */
    public RippleEffect ripples(Scene scene) {
        return frames.create(effect -> new HostRipples(effect, frames, scene));
    }

    /** A new set of shockwaves, with a scene's settings, shockwaves and timed changes. */
    public ShockwaveEffect shockwaves(Scene scene) {
        return frames.create(effect -> new HostShockwaves(effect, frames, scene));
    }

    /** A new flock, with a scene's settings and timed changes. */
    public ButterflyEffect butterflies(Scene scene) {
        return frames.create(effect -> new HostButterflies(effect, frames, scene));
    }

    /**
     * Starts a frame. Wait first for the fence of the frame {@code framesInFlight} before it, as you do to use that frame's
     * command buffer again. Call it only once the frame is sure to be submitted, so after acquiring a swapchain image.
     *
     * @param commands a primary command buffer that is being recorded
     * @throws IllegalStateException if the GPU has not finished that earlier frame. You may wait and call again
     */
    public Frame beginFrame(VkCommandBuffer commands) {
        if (requireNonNull(commands, "commands").getDevice().address() != device.address()) {
            throw new IllegalArgumentException("the command buffer belongs to another device");
        }
        return frames.call(() -> frames.begin(commands));
    }

    /** Records the end of the frame, outside any render pass. Call it before {@code vkEndCommandBuffer}. */
    public void endFrame() {
        frames.run(frames::end);
    }

    /**
     * Waits with {@code vkDeviceWaitIdle}, so no other thread may be using a queue, and destroys the effects and all that
     * they made. Call it before you destroy the device, and submit no frame afterwards. A second call does nothing.
     */
    @Override
    public void close() {
        frames.run(() -> {
            if (frames.isOpen()) {
                vkDeviceWaitIdle(device); // even a lost device must be cleaned up, so the result does not matter
                owner.close();
            }
        });
    }
}
