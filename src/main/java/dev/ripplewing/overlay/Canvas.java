package dev.ripplewing.overlay;

import static org.lwjgl.nuklear.Nuklear.*;
import static org.lwjgl.system.MemoryStack.stackPush;

import dev.ripplewing.overlay.Fonts.Style;
import dev.ripplewing.scene.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.lwjgl.nuklear.NkColor;
import org.lwjgl.nuklear.NkCommandBuffer;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkRect;
import org.lwjgl.nuklear.NkVec2;
import org.lwjgl.system.MemoryStack;

/** Draws into Nuklear's current window. Callers think in points; edges and baselines land on whole pixels. */
final class Canvas {
    static final double LEFT = 0;
    static final double CENTRE = 0.5;
    static final double RIGHT = 1;

    /** The height of the typeface's capitals, in ems. */
    private static final double CAPITALS = 0.73;

    private static final String ELLIPSIS = "...";

    private final NkCommandBuffer out;
    private final Fonts fonts;
    private final double scale;
    private double opacity = 1;

    Canvas(NkContext context, Fonts fonts, double scale) {
        out = Objects.requireNonNull(nk_window_get_canvas(context));
        this.fonts = fonts;
        this.scale = scale;
    }

    /** All that {@code draw} draws is fainter. */
    void faded(double share, Runnable draw) {
        opacity = share;
        draw.run();
        opacity = 1;
    }

    void fill(Box box, double rounding, int color) {
        try (MemoryStack stack = stackPush()) {
            NkRect area = pixels(box, stack);
            if (area.w() > 0 && area.h() > 0) {
                nk_fill_rect(out, area, (float) (rounding * scale), color(Colors.faded(color, opacity), stack));
            }
        }
    }

    /** A line through points that are given as x, y, x, y and so on. */
    void line(double thickness, int color, double... points) {
        try (MemoryStack stack = stackPush()) {
            NkColor stroke = color(Colors.faded(color, opacity), stack);
            for (int i = 2; i < points.length; i += 2) {
                nk_stroke_line(
                        out,
                        snap(points[i - 2]),
                        snap(points[i - 1]),
                        snap(points[i]),
                        snap(points[i + 1]),
                        snap(thickness),
                        stroke);
            }
        }
    }

    /** One line, centred from top to bottom and cut short if too long. {@code align} runs from 0, left, to 1. */
    void text(Box box, double align, Style style, int color, String text) {
        String shown = text;
        for (int keep = text.length() - 1; keep >= 0 && width(style, shown) > box.width(); keep--) {
            shown = text.substring(0, keep) + ELLIPSIS;
        }
        double width = width(style, shown);
        try (MemoryStack stack = stackPush()) {
            NkRect area = NkRect.malloc(stack)
                    .set(
                            snap(box.x() + align * (box.width() - width)),
                            snap(box.y() + (box.height() + CAPITALS * style.points) / 2),
                            snap(width) + 2,
                            1);
            nk_draw_text(
                    out, area, shown, fonts.font(style), color(0, stack), color(Colors.faded(color, opacity), stack));
        }
    }

    double width(Style style, String text) {
        return fonts.pixelsAcross(style, text) / scale;
    }

    /** Breaks text into lines: between words, and within one that is too long, such as a path. */
    List<String> wrap(Style style, String text, double width) {
        List<String> lines = new ArrayList<>();
        String rest = text.replaceAll("\\s+", " ").strip();
        while (!rest.isEmpty()) {
            int fits = 1;
            while (fits < rest.length() && width(style, rest.substring(0, fits + 1)) <= width) {
                fits++;
            }
            int space = rest.lastIndexOf(' ', fits);
            int end = fits == rest.length() || space <= 0 ? fits : space;
            lines.add(rest.substring(0, end));
            rest = rest.substring(end).strip();
        }
        return lines;
    }

    NkRect pixels(Box box, MemoryStack stack) {
        float x = snap(box.x());
        float y = snap(box.y());
        return NkRect.malloc(stack).set(x, y, snap(box.right()) - x, snap(box.bottom()) - y);
    }

    Box points(NkRect area) {
        return new Box(area.x() / scale, area.y() / scale, area.w() / scale, area.h() / scale);
    }

    Vec2 points(NkVec2 point) {
        return new Vec2(point.x() / scale, point.y() / scale);
    }

    float snap(double points) {
        return (float) Math.rint(points * scale);
    }

    static NkColor color(int rgba, MemoryStack stack) {
        return NkColor.malloc(stack).set((byte) (rgba >> 24), (byte) (rgba >> 16), (byte) (rgba >> 8), (byte) rgba);
    }
}
