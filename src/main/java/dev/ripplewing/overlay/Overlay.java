package dev.ripplewing.overlay;

import static org.lwjgl.nuklear.Nuklear.*;
import static org.lwjgl.system.MemoryStack.stackPush;

import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.lwjgl.nuklear.NkColor;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkRect;
import org.lwjgl.nuklear.NkStyle;
import org.lwjgl.nuklear.NkStyleScrollbar;
import org.lwjgl.nuklear.NkStyleWindow;
import org.lwjgl.nuklear.NkVec2;
import org.lwjgl.system.MemoryStack;

/** All that is drawn over the picture. It is one transparent Nuklear window, as large as the real one. */
public final class Overlay {
    private static final int CONTEXT_BYTES = 1 << 20;
    private static final Vec2 NOWHERE = new Vec2(-1, -1);

    /** Points of picture that must stay between the cards, for the timings to show beside the open panel. */
    private static final double CLEAR_VIEW = 600;

    /** The same, for the help. */
    private static final double LEAST_VIEW = 120;

    /** In fewer points than these, a notice goes beside the help, as there is no room below it. */
    private static final double LOW_WINDOW = 440;

    /** Points. A smaller window gets a smaller overlay, down to the least scale that can be read. */
    private static final Size LEAST_ROOM = new Size(480, 340);

    private static final double LEAST_SCALE = 0.8;

    private final NkContext context;
    private final Cached<Fonts> fonts;
    private final ShapePass shapes;
    private final Panel panel;
    private final Notices notices;
    private final Timings timings;
    private Size pixels = new Size(1, 1);
    private double scale = 1;

    public Overlay(Owner owner, Panel.Host host, Notices notices, Timings timings) {
        this.notices = notices;
        this.timings = timings;
        fonts = new Cached<>(owner);
        shapes = new ShapePass(owner);
        panel = new Panel(host);
        context = NkContext.calloc();
        owner.onClose(context::free);
        nk_init_fixed(context, ShapePass.allocate(owner, CONTEXT_BYTES), null);
        style(context.style());
        nk_input_begin(context);
        leave();
    }

    public Panel panel() {
        return panel;
    }

    /** Whether a point of the frame, from 0 to 1, is on the open panel. */
    public boolean covers(Vec2 inFrame) {
        return panel.isOpen()
                && Panel.bounds(room())
                        .holds(new Vec2(inFrame.x() * window().width(), inFrame.y() * window().height()));
    }

    public void move(Vec2 inFrame) {
        nk_input_motion(context, (int) (inFrame.x() * pixels.width()), (int) (inFrame.y() * pixels.height()));
    }

    public void leave() {
        move(NOWHERE);
    }

    /** The left button. Nuklear sees only its last state in a frame, so draw one between two changes. */
    public void button(boolean down) {
        NkVec2 at = context.input().mouse().pos();
        nk_input_button(context, NK_BUTTON_LEFT, (int) at.x(), (int) at.y(), down);
    }

    public void wheel(double notches) {
        try (MemoryStack stack = stackPush()) {
            nk_input_scroll(context, NkVec2.malloc(stack).set(0, (float) notches));
        }
    }

    /**
     * Lays the overlay out and acts on the input since the last call.
     *
     * @param help groups of lines; with none, the timings are hidden too
     * @param recorded the seconds recorded so far, if a recording is being made
     * @return the draws, to run inside a rendering to {@code screen}
     */
    public Runnable compose(
            Commands cmd, Image screen, double contentScale, List<List<HelpLine>> help, OptionalDouble recorded) {
        return compose(cmd, screen, contentScale, canvas -> layOut(canvas, help, recorded));
    }

    /** As {@link #compose}, for a progress bar and nothing else. {@code done} runs from 0 to 1. */
    public Runnable composeLoading(Commands cmd, Image screen, double contentScale, double done) {
        return compose(cmd, screen, contentScale, canvas -> Hud.loading(canvas, room(), done));
    }

    /** Pixels to a point. It goes in tenths, since each new value bakes the font again. */
    static double scale(Size pixels, double contentScale) {
        double fits =
                Math.min((double) pixels.width() / LEAST_ROOM.width(), (double) pixels.height() / LEAST_ROOM.height());
        return Math.min(contentScale, Math.max(LEAST_SCALE, Math.floor(10 * fits) / 10));
    }

    private Runnable compose(Commands cmd, Image screen, double contentScale, Consumer<Canvas> draw) {
        pixels = new Size(screen.width(), screen.height());
        scale = scale(pixels, contentScale);
        Fonts baked = fonts.get(cmd, scale, owner -> new Fonts(owner, cmd, scale));
        nk_style_set_font(context, baked.font(Fonts.Style.BODY));
        nk_input_end(context);
        try (MemoryStack stack = stackPush()) {
            NkRect all = NkRect.malloc(stack).set(0, 0, pixels.width(), pixels.height());
            if (nk_begin(context, "overlay", all, NK_WINDOW_NO_SCROLLBAR)) {
                draw.accept(new Canvas(context, baked, scale));
            }
            nk_end(context);
        }
        Runnable draws = shapes.prepare(cmd, context, baked, screen);
        nk_clear(context);
        nk_input_begin(context);
        return draws;
    }

    /** In a narrow window, the timings give way first and then the help. */
    private void layOut(Canvas canvas, List<List<HelpLine>> help, OptionalDouble recorded) {
        Box free = room();
        if (panel.isOpen()) {
            panel.draw(new Widgets(context, canvas, window()), room(), timings);
            free = free.columns(0, free.width() - Panel.bounds(free).width() - Hud.MARGIN);
        }
        Box besideHelp = free;
        if (!help.isEmpty() && free.width() >= Hud.HELP_WIDTH + (panel.isOpen() ? LEAST_VIEW : 0)) {
            Hud.help(canvas, free, help);
            besideHelp = free.rightmost(free.width() - Hud.HELP_WIDTH - Hud.MARGIN);
        }
        Box between = besideHelp;
        if (!help.isEmpty() && besideHelp.width() >= Hud.TIMINGS_WIDTH + (panel.isOpen() ? CLEAR_VIEW : 0)) {
            Hud.timings(canvas, free, timings);
            between = besideHelp.columns(0, besideHelp.width() - Hud.TIMINGS_WIDTH - Hud.MARGIN);
        }
        if (recorded.isPresent()) {
            Hud.recordingSign(canvas, between, recorded.getAsDouble());
        }
        Box foot = free.height() < LOW_WINDOW && besideHelp.width() >= Hud.HELP_WIDTH ? besideHelp : free;
        Hud.notices(canvas, foot.width() >= Hud.HELP_WIDTH ? foot : room(), notices.shown());
    }

    private Box window() {
        return new Box(0, 0, pixels.width() / scale, pixels.height() / scale);
    }

    private Box room() {
        return window().inset(Hud.MARGIN, Hud.MARGIN);
    }

    /** Of its own, Nuklear is to draw nothing but the scrollbar's thumb, and to pad nothing. */
    private static void style(NkStyle style) {
        try (MemoryStack stack = stackPush()) {
            NkColor clear = Canvas.color(0, stack);
            NkStyleWindow window = style.window().background(clear).min_row_height_padding(0);
            nk_style_item_color(clear, window.fixed_background());
            List.of(window.padding(), window.group_padding(), window.spacing()).forEach(it -> it.set(0, 0));
            NkStyleScrollbar bar = style.scrollv().border(0).border_cursor(0).rounding_cursor(2);
            List.of(bar.normal(), bar.hover(), bar.active()).forEach(it -> nk_style_item_color(clear, it));
            nk_style_item_color(Canvas.color(Colors.CONTROL_HOVERED, stack), bar.cursor_normal());
            nk_style_item_color(Canvas.color(Colors.DIM_TEXT, stack), bar.cursor_hover());
            nk_style_item_color(Canvas.color(Colors.DIM_TEXT, stack), bar.cursor_active());
        }
    }
}
