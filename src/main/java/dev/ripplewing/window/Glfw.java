package dev.ripplewing.window;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFWVulkan.glfwInitVulkanLoader;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memUTF8Safe;

import dev.ripplewing.gpu.GpuException;
import dev.ripplewing.gpu.Instance;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.scene.Size;
import java.util.Objects;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK;

/** Connects to the window system. No error callback is set: most of GLFW's errors are features that Wayland lacks. */
final class Glfw {
    private Glfw() {}

    /** Starts GLFW and makes a hidden window. Where Wayland fails, XWayland may still serve. */
    static long createWindow(Owner owner, String title, boolean x11) {
        Instance.loadVulkan();
        // GLFW must use the same library as LWJGL, which on macOS is the MoltenVK in the jar.
        glfwInitVulkanLoader(VK.getFunctionProvider().getFunctionAddress("vkGetInstanceProcAddr"));
        owner.onClose(GLFW::glfwTerminate);
        boolean hasX11 = glfwPlatformSupported(GLFW_PLATFORM_X11);
        // Asked for a desktop that is not there, Wayland's library writes to standard error.
        boolean onlyX11 = hasX11 && (x11 || System.getenv("WAYLAND_DISPLAY") == null);
        long window = tryPlatform(onlyX11 ? GLFW_PLATFORM_X11 : GLFW_ANY_PLATFORM, title);
        String reason = lastError();
        if (window == NULL && hasX11 && !onlyX11) {
            glfwTerminate();
            window = tryPlatform(GLFW_PLATFORM_X11, title);
        }
        if (window == NULL) {
            throw new GpuException("no display to open a window on (" + reason + "). Run the demo on a desktop, or "
                    + "draw a picture without one: render --time 3 --out pond.png");
        }
        return owner.own(window, GLFW::glfwDestroyWindow);
    }

    /**
     * Where GLFW keeps a fullscreen window above all others, it must be minimised when it loses the focus, or Alt-Tab
     * shows nothing. Elsewhere it may stay in view while the user works on another monitor.
     */
    static boolean fullscreenIsTopmost(int platform) {
        return platform == GLFW_PLATFORM_WIN32 || platform == GLFW_PLATFORM_COCOA;
    }

    /** On Wayland, GLFW gives a monitor's work area in pixels, though it takes a window's size in points. */
    static Size workAreaInWindowUnits(int platform, Size reported, double monitorScale) {
        double pixelsPerUnit = platform == GLFW_PLATFORM_WAYLAND ? Math.max(1, monitorScale) : 1;
        return new Size((int) (reported.width() / pixelsPerUnit), (int) (reported.height() / pixelsPerUnit));
    }

    private static String lastError() {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            glfwGetError(description);
            return Objects.requireNonNullElse(memUTF8Safe(description.get(0)), "no reason given");
        }
    }

    private static long tryPlatform(int platform, String title) {
        glfwInitHint(GLFW_PLATFORM, platform);
        glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
        if (!glfwInit()) {
            return NULL;
        }
        glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
        glfwWindowHint(GLFW_AUTO_ICONIFY, fullscreenIsTopmost(glfwGetPlatform()) ? GLFW_TRUE : GLFW_FALSE);
        glfwWindowHintString(GLFW_WAYLAND_APP_ID, "ripplewing");
        // The size is set later, once the device and the window's scale are known.
        return glfwCreateWindow(640, 360, title, NULL, NULL);
    }
}
