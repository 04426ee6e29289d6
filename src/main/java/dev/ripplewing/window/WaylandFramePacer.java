package dev.ripplewing.window;

import static org.lwjgl.glfw.GLFW.glfwGetTime;
import static org.lwjgl.glfw.GLFW.glfwWaitEventsTimeout;
import static org.lwjgl.glfw.GLFWNativeWayland.glfwGetWaylandWindow;
import static org.lwjgl.system.JNI.invokePPPI;
import static org.lwjgl.system.JNI.invokePPPP;
import static org.lwjgl.system.JNI.invokePV;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.ripplewing.gpu.Owner;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWWindowRefreshCallback;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.SharedLibrary;

/**
 * Tells when a Wayland compositor wants another frame. Under vsync, a driver may wait for the same signal inside
 * {@code vkQueuePresentKHR}, with no timeout, and a hidden window never gets it. Waiting here keeps the window answering.
 */
final class WaylandFramePacer {
    private static final int WL_SURFACE_FRAME = 3;
    private static final double TIMEOUT_SECONDS = 0.1;

    private final SharedLibrary wayland;
    private final long surface;
    private final PointerBuffer listener;

    /** The {@code wl_callback} that has yet to fire, or null. */
    private long pending = NULL;

    WaylandFramePacer(Owner owner, long window) {
        wayland = APIUtil.apiCreateLibrary("libwayland-client.so.0");
        owner.onClose(wayland::free);
        surface = glfwGetWaylandWindow(window);
        // Any native function will do as the listener, since none of its arguments is needed.
        var done = GLFWWindowRefreshCallback.create(unused -> forget());
        owner.onClose(done::free);
        listener = MemoryUtil.memAllocPointer(1).put(0, done.address());
        owner.onClose(listener::free);
        owner.onClose(this::forget);
    }

    /** Call before each present, which sends the request along with its picture. */
    void ask() {
        if (pending != NULL) {
            return;
        }
        try (MemoryStack stack = stackPush()) {
            pending = invokePPPP(
                    surface,
                    WL_SURFACE_FRAME,
                    stack.callocPointer(1).address(),
                    wayland.getFunctionAddress("wl_callback_interface"),
                    wayland.getFunctionAddress("wl_proxy_marshal_array_constructor"));
        }
        invokePPPI(pending, listener.address(), NULL, wayland.getFunctionAddress("wl_proxy_add_listener"));
    }

    /** Waits a little, collecting input meanwhile. Returns whether the compositor has taken the last frame. */
    boolean await() {
        double end = glfwGetTime() + TIMEOUT_SECONDS;
        for (double left = TIMEOUT_SECONDS; pending != NULL && left > 0; left = end - glfwGetTime()) {
            glfwWaitEventsTimeout(left);
        }
        return pending == NULL;
    }

    private void forget() {
        if (pending != NULL) {
            invokePV(pending, wayland.getFunctionAddress("wl_proxy_destroy"));
            pending = NULL;
        }
    }
}
