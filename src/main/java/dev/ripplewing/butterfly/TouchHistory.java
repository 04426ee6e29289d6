package dev.ripplewing.butterfly;

import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Owner;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The touches of the latest ticks, one buffer for each, so that the water may run some ticks behind the flock. */
final class TouchHistory {
    /** {@code TOUCH_SLOTS} in include/touch.glsl. */
    static final int SLOTS = 32;

    private static final int TOUCH_BYTES = 16;
    private static final long NO_TICK = Long.MIN_VALUE;

    private final Buffer[] buffers;
    private final long[] ticks;

    TouchHistory(Owner owner, Device device, int length) {
        buffers = new Buffer[length];
        Arrays.setAll(buffers, i -> new Buffer(owner, device, (long) SLOTS * TOUCH_BYTES, Buffer.Access.GPU_ONLY));
        ticks = new long[length];
        Arrays.fill(ticks, NO_TICK);
    }

    /** The buffer for a tick to fill. It replaces the oldest. */
    Buffer add(long tick) {
        int index = Math.floorMod(tick, ticks.length);
        ticks[index] = tick;
        return buffers[index];
    }

    @Nullable
    Buffer find(long tick) {
        int index = Math.floorMod(tick, ticks.length);
        return ticks[index] == tick ? buffers[index] : null;
    }
}
