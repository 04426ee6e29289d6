package dev.ripplewing.gpu;

import static dev.ripplewing.gpu.GpuException.check;
import static org.lwjgl.system.MemoryStack.stackPush;

import java.nio.LongBuffer;
import java.util.function.ToIntFunction;
import org.lwjgl.system.MemoryStack;

/** The pattern that every {@code vkCreate} call shares. */
public final class Handles {
    private Handles() {}

    /** Runs a call that writes one handle, checks its result and returns the handle. */
    public static long create(String what, ToIntFunction<LongBuffer> call) {
        try (MemoryStack stack = stackPush()) {
            LongBuffer handle = stack.callocLong(1);
            check(call.applyAsInt(handle), "create " + what);
            return handle.get(0);
        }
    }
}
