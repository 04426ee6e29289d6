package dev.ripplewing.gpu;

import static dev.ripplewing.gpu.GpuException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkQueryPoolCreateInfo;

/**
 * Timestamps for one command buffer: one at its start and one at the end of each pass. A pass lasts from the stamp
 * before it to its own, so the passes add up to the whole, barriers included.
 */
final class PassTimer {
    private static final int CAPACITY = 1024;

    private final VkDevice device;
    private final DeviceFacts.Timestamps clock;
    private final long pool;
    private final List<String> passes = new ArrayList<>();

    PassTimer(Owner owner, Device gpu) {
        device = gpu.handle();
        clock = gpu.facts().timestamps();
        try (MemoryStack stack = stackPush()) {
            var info = VkQueryPoolCreateInfo.calloc(stack)
                    .sType$Default()
                    .queryType(VK_QUERY_TYPE_TIMESTAMP)
                    .queryCount(CAPACITY);
            pool = owner.own(
                    Handles.create("the GPU timers", out -> vkCreateQueryPool(device, info, null, out)),
                    it -> vkDestroyQueryPool(device, it, null));
        }
    }

    void start(VkCommandBuffer cmd) {
        passes.clear();
        if (clock.validBits() > 0) {
            vkCmdResetQueryPool(cmd, pool, 0, CAPACITY);
            stamp(cmd);
        }
    }

    void endPass(VkCommandBuffer cmd, String name) {
        if (clock.validBits() > 0 && passes.size() + 1 < CAPACITY) {
            passes.add(name);
            stamp(cmd);
        }
    }

    /** The submission must have finished. */
    PassTimes read() {
        if (passes.isEmpty()) {
            return PassTimes.NONE;
        }
        try (MemoryStack stack = stackPush()) {
            LongBuffer stamps = stack.mallocLong(passes.size() + 1);
            int flags = VK_QUERY_RESULT_64_BIT | VK_QUERY_RESULT_WAIT_BIT;
            check(
                    vkGetQueryPoolResults(device, pool, 0, stamps.capacity(), stamps, Long.BYTES, flags),
                    "read the GPU timers");
            Map<String, Double> millis = new LinkedHashMap<>();
            for (int i = 0; i < passes.size(); i++) {
                if (stamps.get(i) == 0 || stamps.get(i + 1) == 0) {
                    return PassTimes.NONE; // MoltenVK's way of saying that it took no sample
                }
                millis.merge(
                        passes.get(i), Math.max(0, clock.millisBetween(stamps.get(i), stamps.get(i + 1))), Double::sum);
            }
            // Some Metal devices take all the stamps of a submission at its end.
            double total = clock.millisBetween(stamps.get(0), stamps.get(passes.size()));
            return total > 0 ? new PassTimes(total, millis) : PassTimes.NONE;
        }
    }

    private void stamp(VkCommandBuffer cmd) {
        vkCmdWriteTimestamp2(cmd, VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT, pool, passes.size());
    }
}
