package dev.ripplewing.overlay;

import static dev.ripplewing.overlay.Canvas.CENTRE;
import static dev.ripplewing.overlay.Fonts.Style.BODY;
import static org.lwjgl.nuklear.Nuklear.*;
import static org.lwjgl.system.MemoryStack.stackPush;

import dev.ripplewing.scene.Vec2;
import java.util.function.Consumer;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkRect;
import org.lwjgl.system.MemoryStack;

/** Controls in the overlay's own look, on Nuklear's layout, scrolling and input. One instance lasts one frame. */
final class Widgets {
    static final double ROUNDING = 5;
    static final double SCROLLBAR = 6;

    final Canvas canvas;
    private final NkContext context;

    /** What can be pointed at: a row that has scrolled out of sight cannot. */
    private Box visible;

    Widgets(NkContext context, Canvas canvas, Box window) {
        this.context = context;
        this.canvas = canvas;
        visible = window;
    }

    /** Lets {@code rows} fill an area that scrolls. */
    void scrolling(Box area, Runnable rows) {
        Box outer = visible;
        try (MemoryStack stack = stackPush()) {
            context.style().window().scrollbar_size().set(canvas.snap(SCROLLBAR), 0);
            nk_layout_space_begin(context, NK_STATIC, canvas.snap(outer.height()), 1);
            nk_layout_space_push(context, canvas.pixels(area, stack));
        }
        if (nk_group_begin(context, "rows", 0)) {
            visible = area;
            rows.run();
            visible = outer;
            nk_group_end(context);
        }
        nk_layout_space_end(context);
    }

    /** The next row of the scrolling area. It is drawn only if it is in sight. */
    void row(double height, Consumer<Box> draw) {
        nk_layout_row_dynamic(context, canvas.snap(height), 1);
        try (MemoryStack stack = stackPush()) {
            NkRect area = NkRect.calloc(stack);
            if (nk_widget(area, context) != NK_WIDGET_INVALID) {
                Box row = canvas.points(area);
                draw.accept(row.columns(0, row.width() - SCROLLBAR));
            }
        }
    }

    boolean hovered(Box box) {
        return contains(box, pointer()) && (!down() || held(box));
    }

    /** Whether the button went down in this frame, anywhere. */
    boolean pressed() {
        return nk_input_is_mouse_pressed(context.input(), NK_BUTTON_LEFT);
    }

    boolean pressed(Box box) {
        return pressed() && held(box);
    }

    boolean down() {
        return nk_input_is_mouse_down(context.input(), NK_BUTTON_LEFT);
    }

    Vec2 pointer() {
        return canvas.points(context.input().mouse().pos());
    }

    /** Draws a control's background. Returns whether it was pressed. */
    boolean background(Box box) {
        canvas.fill(box, ROUNDING, hovered(box) ? Colors.CONTROL_HOVERED : Colors.CONTROL);
        return pressed(box);
    }

    boolean button(Box box, String label, boolean chosen) {
        boolean pressed = background(box);
        if (chosen) {
            canvas.fill(box, ROUNDING, Colors.ACCENT_FAINT);
        }
        canvas.text(box.inset(2, 0), CENTRE, BODY, chosen ? Colors.ACCENT : Colors.TEXT, label);
        return pressed;
    }

    /** An arrow that turns back. It is faint, and cannot be pressed, while there is nothing to undo. */
    boolean resetButton(Box box, boolean changed) {
        int color = !changed ? Colors.CONTROL_HOVERED : hovered(box) ? Colors.TEXT : Colors.ACCENT;
        double x = box.right() - 11;
        double y = box.y() + box.height() / 2 - 2;
        canvas.line(1, color, x + 3, y - 3, x, y, x + 3, y + 3);
        canvas.line(1, color, x, y, x + 8, y, x + 10, y + 2, x + 10, y + 4, x + 8, y + 6, x + 5, y + 6);
        return changed && pressed(box);
    }

    /** A switch at the right of {@code box}, all of which can be pressed. */
    boolean toggle(Box box, boolean on) {
        Box track = box.rightmost(32).inset(0, 2);
        double knob = track.height() - 4;
        canvas.fill(track, track.height() / 2, on ? Colors.ACCENT : Colors.CONTROL_HOVERED);
        Box inside = track.inset(2, 2);
        canvas.fill(
                on ? inside.rightmost(knob) : inside.columns(0, knob),
                knob / 2,
                on ? Colors.ON_ACCENT : Colors.DIM_TEXT);
        return pressed(box);
    }

    /** {@code position} runs from 0 to 1. */
    void slider(Box box, double position, boolean active) {
        Box track = box.rows(box.height() / 2 - 1.5, 3);
        canvas.fill(track, 1, Colors.CONTROL_HOVERED);
        canvas.fill(track.columns(0, track.width() * position), 1, Colors.ACCENT);
        double radius = active || hovered(box) ? 6 : 5;
        Box knob = new Box(box.x() + box.width() * position, box.y() + box.height() / 2, 0, 0);
        canvas.fill(knob.inset(-radius, -radius), radius, Colors.TEXT);
    }

    /** Whether the button is down, and went down in {@code box}. */
    private boolean held(Box box) {
        return down()
                && contains(
                        box,
                        canvas.points(
                                context.input().mouse().buttons(NK_BUTTON_LEFT).clicked_pos()));
    }

    private boolean contains(Box box, Vec2 point) {
        return box.holds(point) && visible.holds(point);
    }
}
