package dev.ripplewing.gpu;

import static org.lwjgl.vulkan.KHRSurface.VK_ERROR_SURFACE_LOST_KHR;
import static org.lwjgl.vulkan.VK10.*;

/** The device, the driver or the window system could not do what was asked. The message is for the user. */
public final class GpuException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public GpuException(String message) {
        super(message);
    }

    GpuException(String message, Throwable cause) {
        super(message, cause);
    }

    /** Throws if a Vulkan result is an error. {@code action} completes "could not ...". */
    public static int check(int result, String action) {
        if (result < 0) {
            throw new GpuException("could not " + action + ": " + explain(result));
        }
        return result;
    }

    private static String explain(int result) {
        return switch (result) {
            case VK_ERROR_OUT_OF_HOST_MEMORY, VK_ERROR_OUT_OF_DEVICE_MEMORY ->
                "out of memory. Use a smaller water.grid, --size or butterflies.count";
            case VK_ERROR_DEVICE_LOST -> "the GPU was reset or removed. Try a lighter scene or a newer driver";
            case VK_ERROR_SURFACE_LOST_KHR -> "the window system took the window away. Start again";
            case VK_ERROR_INCOMPATIBLE_DRIVER ->
                "no Vulkan driver answered. " + InstallAdvice.forThisSystem().driver();
            default -> "Vulkan error " + result + ". Try a newer driver, or another --device";
        };
    }
}
