package dev.ripplewing.window;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFWVulkan.glfwCreateWindowSurface;
import static org.lwjgl.glfw.GLFWVulkan.glfwGetRequiredInstanceExtensions;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.vulkan.KHRSurface.vkDestroySurfaceKHR;

import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.GpuException;
import dev.ripplewing.gpu.Handles;
import dev.ripplewing.gpu.InstallAdvice;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.scene.Size;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFWDropCallback;
import org.lwjgl.glfw.GLFWVidMode;

/** A GLFW window, and the queue of what the user does in it. All of it belongs to the main thread. */
public final class Window {
    private static final int SYSTEM_MODIFIERS = GLFW_MOD_ALT | GLFW_MOD_SUPER;

    /** On the desktop, in the window system's units. */
    private record Place(int x, int y, Size size) {
        boolean holds(int pointX, int pointY) {
            return pointX >= x && pointX < x + size.width() && pointY >= y && pointY < y + size.height();
        }
    }

    private final long handle;
    private final @Nullable WaylandFramePacer wayland;
    private final Queue<Input> inputs = new ArrayDeque<>();
    private Input.Key lastKey = new Input.Key(GLFW_KEY_UNKNOWN, false, false);

    /** Asked once a poll: on X11 each question is a round trip, and a mouse reports a thousand times a second. */
    private Metrics polledAt;

    /** Where to return to, while the window fills the screen. */
    private @Nullable Place windowed;

    /** The framebuffer that was asked for, until the window's scale is seen to change or the user resizes it. */
    private @Nullable Size askedPixels;

    /** It stays hidden until it is shown. {@code x11} passes Wayland over. */
    public Window(Owner owner, String title, boolean x11) {
        handle = Glfw.createWindow(owner, title, x11);
        owner.onClose(() -> Callbacks.glfwFreeCallbacks(handle));
        wayland = glfwGetPlatform() == GLFW_PLATFORM_WAYLAND ? new WaylandFramePacer(owner, handle) : null;
        polledAt = metrics();
        listenToPointer();
        listenToKeys();
    }

    /** Opens a device that can present to this window. It must be closed before the window. */
    public Gpu openGpu(Gpu.Options options) {
        PointerBuffer names = glfwGetRequiredInstanceExtensions();
        if (names == null) {
            throw new GpuException("no Vulkan driver can draw in a window here. "
                    + (wayland == null
                            ? InstallAdvice.forThisSystem().driver()
                            : "Try --x11, or a driver for Wayland"));
        }
        List<String> extensions = IntStream.range(0, names.remaining())
                .mapToObj(names::getStringUTF8)
                .toList();
        return Gpu.windowed(
                options,
                extensions,
                (owner, instance) -> owner.own(
                        Handles.create(
                                "the window's surface", out -> glfwCreateWindowSurface(instance, handle, null, out)),
                        surface -> vkDestroySurfaceKHR(instance, surface, null)));
    }

    /** Shows the window with a framebuffer of exactly this size. */
    public void showInPixels(Size pixels) {
        show(metrics().windowForPixels(pixels));
        polledAt = metrics();
        askedPixels = pixels;
    }

    /** Shows the window at a size that looks the same on any screen. */
    public void showInPoints(Size points) {
        long monitor = glfwGetPrimaryMonitor();
        show(metrics().windowForPoints(points, monitor == NULL ? points : workArea(monitor)));
    }

    public Metrics metrics() {
        int[] width = {0};
        int[] height = {0};
        float[] scale = {1};
        glfwGetFramebufferSize(handle, width, height);
        glfwGetWindowContentScale(handle, scale, null);
        return new Metrics(size(), new Size(width[0], height[0]), scale[0] > 0 ? scale[0] : 1);
    }

    /** Collects what has happened, waiting up to {@code seconds} if nothing has. The caller empties the queue. */
    public Queue<Input> poll(double seconds) {
        Metrics before = polledAt;
        polledAt = metrics();
        if (askedPixels != null && !polledAt.equals(before)) {
            // Wayland tells a window its scale only once it shows.
            if (polledAt.window().equals(before.window())) {
                show(polledAt.windowForPixels(askedPixels));
            }
            askedPixels = null;
        }
        if (seconds > 0) {
            glfwWaitEventsTimeout(seconds);
        } else {
            glfwPollEvents();
        }
        return inputs;
    }

    public void setTitle(String title) {
        glfwSetWindowTitle(handle, title);
    }

    public boolean closing() {
        return glfwWindowShouldClose(handle);
    }

    public void close() {
        glfwSetWindowShouldClose(handle, true);
    }

    /** Fills the monitor that the window is on, in the mode that it already has; or goes back. */
    public void toggleFullscreen() {
        if (windowed != null) {
            Size size = windowed.size();
            glfwSetWindowMonitor(handle, NULL, windowed.x(), windowed.y(), size.width(), size.height(), GLFW_DONT_CARE);
            windowed = null;
            return;
        }
        Place place = place();
        long monitor = monitorUnder(place);
        GLFWVidMode mode = monitor == NULL ? null : glfwGetVideoMode(monitor);
        if (mode != null) {
            windowed = place;
            glfwSetWindowMonitor(handle, monitor, 0, 0, mode.width(), mode.height(), mode.refreshRate());
        }
    }

    /** The framebuffer's size; nothing while minimised, when X11 would still report the old one. */
    Size visiblePixels() {
        return glfwGetWindowAttrib(handle, GLFW_ICONIFIED) == GLFW_TRUE
                ? new Size(0, 0)
                : metrics().framebuffer();
    }

    void askForRefresh() {
        if (wayland != null) {
            wayland.ask();
        }
    }

    /** False if a present under vsync might never return. */
    boolean awaitRefresh() {
        return wayland == null || wayland.await();
    }

    private void show(Size size) {
        glfwSetWindowSize(handle, size.width(), size.height());
        glfwShowWindow(handle);
    }

    private Size size() {
        int[] width = {0};
        int[] height = {0};
        glfwGetWindowSize(handle, width, height);
        return new Size(width[0], height[0]);
    }

    /** Wayland does not tell a window where it is. */
    private Place place() {
        int[] x = {0};
        int[] y = {0};
        if (wayland == null) {
            glfwGetWindowPos(handle, x, y);
        }
        return new Place(x[0], y[0], size());
    }

    private static Size workArea(long monitor) {
        float[] scale = {1};
        glfwGetMonitorContentScale(monitor, scale, null);
        return Glfw.workAreaInWindowUnits(glfwGetPlatform(), placeOf(monitor).size(), scale[0]);
    }

    private static Place placeOf(long monitor) {
        int[] x = {0};
        int[] y = {0};
        int[] width = {0};
        int[] height = {0};
        glfwGetMonitorWorkarea(monitor, x, y, width, height);
        return new Place(x[0], y[0], new Size(width[0], height[0]));
    }

    private static long monitorUnder(Place window) {
        PointerBuffer monitors = glfwGetMonitors();
        for (int i = 0; monitors != null && i < monitors.remaining(); i++) {
            if (placeOf(monitors.get(i))
                    .holds(
                            window.x() + window.size().width() / 2,
                            window.y() + window.size().height() / 2)) {
                return monitors.get(i);
            }
        }
        return glfwGetPrimaryMonitor();
    }

    private void listenToPointer() {
        glfwSetCursorPosCallback(handle, (window, x, y) -> inputs.add(new Input.Move(polledAt.inFrame(x, y))));
        glfwSetCursorEnterCallback(handle, (window, entered) -> {
            if (!entered) {
                inputs.add(new Input.Leave());
            }
        });
        glfwSetMouseButtonCallback(
                handle, (window, button, action, mods) -> inputs.add(new Input.Button(button, action == GLFW_PRESS)));
        glfwSetScrollCallback(handle, (window, across, up) -> inputs.add(new Input.Wheel(up)));
        glfwSetDropCallback(handle, (window, count, names) -> {
            if (count > 0) {
                inputs.add(new Input.Dropped(GLFWDropCallback.getName(names, 0)));
            }
        });
    }

    private void listenToKeys() {
        glfwSetKeyCallback(handle, (window, token, scancode, action, mods) -> {
            lastKey = new Input.Key(token, action != GLFW_RELEASE, action == GLFW_REPEAT);
            // Alt-Tab and its kin are meant for the desktop.
            if (!lastKey.down() || (mods & SYSTEM_MODIFIERS) == 0) {
                inputs.add(lastKey);
            }
        });
        glfwSetCharCallback(handle, (window, codePoint) -> inputs.add(new Input.Typed(codePoint, lastKey)));
    }
}
