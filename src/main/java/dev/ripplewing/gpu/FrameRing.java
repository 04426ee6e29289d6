package dev.ripplewing.gpu;

import static dev.ripplewing.gpu.GpuException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDevice;

/**
 * Two frames in flight on one queue: the CPU records one while the GPU runs the other.
 *
 * <p>A recording that an exception interrupts is submitted as far as it got, never discarded: images already remember
 * the layouts that its barriers give them, and new objects count on its uploads.
 */
public final class FrameRing {
    private final VkDevice device;
    private final VkQueue queue;
    private final PingPong<Slot> slots;
    private @Nullable Consumer<PassTimes> timesListener;
    private boolean timestampsIgnored;
    private boolean recording;

    FrameRing(Owner owner, Device gpu) {
        device = gpu.handle();
        try (MemoryStack stack = stackPush()) {
            PointerBuffer found = stack.mallocPointer(1);
            vkGetDeviceQueue(device, gpu.facts().queueFamily(), 0, found);
            queue = new VkQueue(found.get(0), device);
        }
        slots = new PingPong<>(new Slot(owner, gpu), new Slot(owner, gpu));
    }

    public VkQueue queue() {
        return queue;
    }

    /** Hears of each submission's GPU times, in order, once it is known to have finished. */
    public void onTimes(@Nullable Consumer<PassTimes> listener) {
        timesListener = listener;
    }

    /** From now on every submission's times are {@link PassTimes#NONE}, as on a device without timestamps. */
    public void ignoreTimestamps() {
        timestampsIgnored = true;
    }

    /** Takes back the frames that have finished, and waits for none. Returns whether the next can begin without a wait. */
    public boolean poll() {
        if (!slots.current().isIdle()) {
            return false;
        }
        slots.current().await();
        if (slots.next().isIdle()) {
            slots.next().await();
        }
        return true;
    }

    /** Waits for the frame before last, whose command buffer and semaphores the next frame takes over. */
    public void awaitSlot() {
        slots.current().await();
    }

    /**
     * Records and submits one frame, without waiting for it. If {@code work} throws, what it recorded has finished on
     * the GPU by the time the exception arrives, so the caller may destroy what it used.
     */
    public <T> T record(Function<Commands, T> work) {
        Commands cmd = begin();
        T result;
        try {
            result = work.apply(cmd);
        } catch (RuntimeException | Error e) {
            try {
                finish();
            } catch (RuntimeException alsoFailed) {
                e.addSuppressed(alsoFailed);
            }
            throw e;
        }
        submit();
        return result;
    }

    /**
     * Runs one frame a pass at a time, so that a slow one can show progress. Once each pass has finished on the GPU,
     * {@code afterPass} is called, and may record and submit one frame of its own.
     */
    public void runInSteps(Consumer<Commands> work, Runnable afterPass) {
        record(cmd -> {
            Slot slot = slots.current();
            cmd.afterEachPass(() -> {
                submit();
                slot.awaitFence(); // its uploads and retired objects stay, as the next passes may use them
                afterPass.run();
                if (!slots.current().equals(slot)) {
                    slots.swap();
                }
                startRecording(slot);
            });
            try {
                work.accept(cmd);
            } finally {
                cmd.afterEachPass(() -> {});
            }
            return cmd;
        });
        finish();
    }

    /**
     * Starts a frame, for {@link #submit} to end. If an exception comes between the two, the next {@code begin} or
     * {@link #finish} submits what was recorded; call {@code finish} before destroying anything that it used.
     */
    public Commands begin() {
        Shutdown.check();
        submitInterrupted();
        awaitSlot();
        return startRecording(slots.current());
    }

    private Commands startRecording(Slot slot) {
        check(vkResetCommandPool(device, slot.pool, 0), "reset a command pool");
        try (MemoryStack stack = stackPush()) {
            var info = VkCommandBufferBeginInfo.calloc(stack)
                    .sType$Default()
                    .flags(VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT);
            check(vkBeginCommandBuffer(slot.commands.handle(), info), "start recording");
        }
        slot.commands.timer().start(slot.commands.handle());
        recording = true;
        return slot.commands;
    }

    public void submit() {
        submit(VK_NULL_HANDLE, VK_NULL_HANDLE);
    }

    /** Submits work that draws to a swapchain image: only its colour output waits for {@code acquired}. */
    public void submit(long acquired, long rendered) {
        if (!recording) {
            throw new IllegalStateException(
                    "no frame is being recorded. One cannot begin or be waited for inside another");
        }
        recording = false;
        Slot slot = slots.current();
        check(vkEndCommandBuffer(slot.commands.handle()), "finish recording");
        try (MemoryStack stack = stackPush()) {
            var info = VkSubmitInfo2.calloc(1, stack)
                    .sType$Default()
                    .pCommandBufferInfos(VkCommandBufferSubmitInfo.calloc(1, stack)
                            .sType$Default()
                            .commandBuffer(slot.commands.handle()));
            if (acquired != VK_NULL_HANDLE) {
                info.pWaitSemaphoreInfos(semaphore(acquired, Use.ACQUIRED, stack))
                        .pSignalSemaphoreInfos(semaphore(rendered, Use.PRESENT, stack));
            }
            // Reset only now: a frame that is skipped must not leave a fence that nothing will signal.
            check(vkResetFences(device, slot.fence), "reset a fence");
            check(vkQueueSubmit2(queue, info, slot.fence), "submit work to the GPU");
        }
        slot.inFlight = true;
        slots.swap();
    }

    /** Waits for everything recorded. */
    public void finish() {
        submitInterrupted();
        slots.current().await();
        slots.next().await();
    }

    /** Waits before tearing down. The result is ignored: even a lost device must be destroyed. */
    void abandon() {
        vkDeviceWaitIdle(device);
    }

    private void submitInterrupted() {
        if (recording) {
            submit();
        }
    }

    private static VkSemaphoreSubmitInfo.Buffer semaphore(long handle, Use use, MemoryStack stack) {
        return VkSemaphoreSubmitInfo.calloc(1, stack)
                .sType$Default()
                .semaphore(handle)
                .stageMask(use.stage);
    }

    private final class Slot {
        final long pool;
        final long fence;
        final Commands commands;
        boolean inFlight;

        Slot(Owner owner, Device gpu) {
            try (MemoryStack stack = stackPush()) {
                var poolInfo = VkCommandPoolCreateInfo.calloc(stack)
                        .sType$Default()
                        .queueFamilyIndex(gpu.facts().queueFamily());
                pool = owner.own(
                        Handles.create("a command pool", out -> vkCreateCommandPool(device, poolInfo, null, out)),
                        it -> vkDestroyCommandPool(device, it, null));
                var fenceInfo = VkFenceCreateInfo.calloc(stack).sType$Default();
                fence = owner.own(
                        Handles.create("a fence", out -> vkCreateFence(device, fenceInfo, null, out)),
                        it -> vkDestroyFence(device, it, null));
                var bufferInfo = VkCommandBufferAllocateInfo.calloc(stack)
                        .sType$Default()
                        .commandPool(pool)
                        .commandBufferCount(1);
                PointerBuffer created = stack.mallocPointer(1);
                check(vkAllocateCommandBuffers(device, bufferInfo, created), "allocate a command buffer");
                commands = new Commands(owner, gpu, new VkCommandBuffer(created.get(0), device));
            }
        }

        /** A lost device counts too, so that the wait which follows reports it. */
        boolean isIdle() {
            return !inFlight || VK10.vkGetFenceStatus(device, fence) != VK10.VK_NOT_READY;
        }

        void awaitFence() {
            check(vkWaitForFences(device, fence, true, Long.MAX_VALUE), "wait for the GPU");
            inFlight = false;
        }

        void await() {
            if (!inFlight) {
                return;
            }
            awaitFence();
            commands.recycle();
            if (timesListener != null) {
                timesListener.accept(
                        timestampsIgnored ? PassTimes.NONE : commands.timer().read());
            }
        }
    }
}
