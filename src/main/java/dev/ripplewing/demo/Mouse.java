package dev.ripplewing.demo;

import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_MIDDLE;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_RIGHT;

import dev.ripplewing.overlay.Overlay;
import dev.ripplewing.scene.Vec2;

/** Sends the pointer to the water, the camera or the panel. A drag stays with whichever it began on. */
final class Mouse {
    private static final double DEGREES_ACROSS_FRAME = 240;
    private static final double DEGREES_DOWN_FRAME = 135;

    private final LiveScene live;
    private final Overlay overlay;
    private Vec2 at = new Vec2(0.5, 0.5);
    private boolean onWater;
    private boolean onPanel;
    private boolean orbiting;

    Mouse(LiveScene live, Overlay overlay) {
        this.live = live;
        this.overlay = overlay;
    }

    void move(Vec2 to) {
        Vec2 from = at;
        at = to;
        if (orbiting) {
            live.change(scene -> Orbit.turn(
                    scene, (from.x() - to.x()) * DEGREES_ACROSS_FRAME, (to.y() - from.y()) * DEGREES_DOWN_FRAME));
        }
        if (panelHasPointer()) {
            overlay.move(to);
            live.pointer().leave();
        } else {
            overlay.leave();
            live.pointer().move(to);
        }
    }

    void leave() {
        live.pointer().leave();
        if (!onPanel) {
            overlay.leave();
        }
    }

    void wheel(double notches) {
        if (panelHasPointer()) {
            overlay.move(at);
            overlay.wheel(notches);
        } else {
            live.change(scene -> Orbit.zoom(scene, notches));
        }
    }

    /** Returns whether the panel's button changed, which it must see in a frame before it gets more input. */
    boolean button(int button, boolean down) {
        if (button == GLFW_MOUSE_BUTTON_LEFT && (down ? panelHasPointer() : onPanel)) {
            onPanel = down;
            overlay.move(at);
            overlay.button(down);
            return true;
        }
        boolean pressed = down && !panelHasPointer();
        if (button == GLFW_MOUSE_BUTTON_LEFT) {
            touch(pressed);
        } else if (button == GLFW_MOUSE_BUTTON_MIDDLE) {
            orbiting = pressed;
        } else if (button == GLFW_MOUSE_BUTTON_RIGHT && pressed) {
            live.pointer().shock(at);
        }
        return false;
    }

    /** Whether a control of the panel is being dragged. */
    boolean dragsPanel() {
        return onPanel;
    }

    private void touch(boolean pressed) {
        onWater = pressed;
        if (pressed) {
            overlay.panel().endTyping(true);
            live.pointer().press(at);
        } else {
            live.pointer().release();
        }
    }

    private boolean panelHasPointer() {
        return onPanel || (!onWater && !orbiting && overlay.covers(at));
    }
}
