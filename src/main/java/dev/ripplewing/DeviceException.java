package dev.ripplewing;

import dev.ripplewing.gpu.GpuException;
import java.util.function.Supplier;

/**
 * The device or its driver could not do what was asked: there is none that is suitable, it ran out of memory, or it was
 * lost. The message names the cause and the fix, and can be shown to a user.
 */
public final class DeviceException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private DeviceException(GpuException cause) {
        super(cause.getMessage(), cause);
    }

    /** Every public call that reaches the GPU goes through here, so that no internal exception type escapes. */
    static <T> T translating(Supplier<T> call) {
        try {
            return call.get();
        } catch (GpuException e) {
            throw new DeviceException(e);
        }
    }

    static void translating(Runnable call) {
        try {
            call.run();
        } catch (GpuException e) {
            throw new DeviceException(e);
        }
    }
}
