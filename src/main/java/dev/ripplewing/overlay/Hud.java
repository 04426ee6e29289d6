package dev.ripplewing.overlay;

import static dev.ripplewing.overlay.Canvas.CENTRE;
import static dev.ripplewing.overlay.Canvas.LEFT;
import static dev.ripplewing.overlay.Canvas.RIGHT;
import static dev.ripplewing.overlay.Fonts.Style.BODY;
import static dev.ripplewing.overlay.Fonts.Style.SMALL;
import static dev.ripplewing.overlay.Fonts.Style.TITLE;

import dev.ripplewing.gpu.PassTimes;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Draws the help, the timings and notices. None of them takes clicks. */
final class Hud {
    static final double MARGIN = 12;
    static final double ROUNDING = 9;
    static final double HELP_WIDTH = 204;
    static final double TIMINGS_WIDTH = 164;

    private static final double PADDING = 12;
    private static final double CARD_EDGE = 10;
    private static final double HEADING = 26;
    private static final double HELP_ROW = 19;
    private static final double GROUP_GAP = 7;
    private static final double TEXT_ROW = 16;
    private static final double WIDEST_NOTICE = 620;

    private Hud() {}

    /** In the top left corner of {@code room}. Where that is low the lines close up, and then the last are left out. */
    static void help(Canvas canvas, Box room, List<List<HelpLine>> groups) {
        int lines = groups.stream().mapToInt(List::size).sum();
        double spacing = HEADING + (groups.size() - 1) * GROUP_GAP;
        double most = room.height() - 2 * CARD_EDGE;
        double pitch = Math.max(TEXT_ROW, Math.min(HELP_ROW, Math.floor((most - spacing) / lines)));
        Box inside = card(canvas, room.columns(0, HELP_WIDTH), Math.min(most, spacing + lines * pitch));
        canvas.text(inside.rows(0, HEADING - 6), LEFT, TITLE, Colors.TEXT, "Ripplewing");
        double y = HEADING;
        for (List<HelpLine> group : groups) {
            double widest = group.stream()
                    .mapToDouble(line -> capWidth(canvas, line))
                    .max()
                    .orElse(0);
            for (HelpLine line : group) {
                if (y + pitch > most) {
                    return;
                }
                Box row = inside.rows(y, pitch);
                Box cap = row.columns(0, capWidth(canvas, line)).inset(0, pitch < HELP_ROW ? 1 : 1.5);
                canvas.fill(cap, 4, Colors.CONTROL_HOVERED);
                canvas.text(cap, CENTRE, SMALL, Colors.TEXT, line.input());
                canvas.text(row.rightmost(row.width() - widest - 8), LEFT, BODY, Colors.TEXT, line.action());
                canvas.text(row.rightmost(72), RIGHT, BODY, line.lit() ? Colors.ACCENT : Colors.DIM_TEXT, line.state());
                y += pitch;
            }
            y += GROUP_GAP;
        }
    }

    /** In the top right corner of {@code room}. Each pass has a bar behind it, for its share of the GPU's time. */
    static void timings(Canvas canvas, Box room, Timings timings) {
        PassTimes gpu = timings.gpu();
        Box inside = card(
                canvas,
                room.rightmost(TIMINGS_WIDTH),
                HEADING + (gpu.passMillis().size() + 1) * TEXT_ROW);
        frameRate(canvas, inside.rows(0, HEADING - 6), timings);
        Box row = inside.rows(HEADING, TEXT_ROW);
        canvas.text(row, LEFT, SMALL, Colors.TEXT, "GPU");
        canvas.text(
                row, RIGHT, SMALL, Colors.TEXT, gpu.passMillis().isEmpty() ? "not timed" : millis(gpu.totalMillis()));
        for (Map.Entry<String, Double> pass : gpu.passMillis().entrySet()) {
            row = row.rows(TEXT_ROW, TEXT_ROW);
            double share = pass.getValue() / Math.max(gpu.totalMillis(), Double.MIN_NORMAL);
            Box lane = row.inset(-3, 1);
            canvas.fill(lane.columns(0, lane.width() * Math.min(1, share)), 0, Colors.CONTROL);
            canvas.text(row, LEFT, SMALL, Colors.DIM_TEXT, pass.getKey());
            canvas.text(row, RIGHT, SMALL, Colors.DIM_TEXT, millis(pass.getValue()));
        }
    }

    static void frameRate(Canvas canvas, Box row, Timings timings) {
        double millis = timings.frameMillis();
        canvas.text(
                row, LEFT, TITLE, Colors.TEXT, (millis > 0 ? String.valueOf(Math.round(1000 / millis)) : "-") + " fps");
        canvas.text(row, RIGHT, BODY, Colors.DIM_TEXT, millis > 0 ? millis(millis) : "");
    }

    /** At the foot of {@code room}, in the middle. */
    static void notice(Canvas canvas, Box room, String text, boolean error, double opacity) {
        List<String> lines = canvas.wrap(BODY, text, Math.min(WIDEST_NOTICE, room.width()) - 2 * PADDING);
        double width = 2 * PADDING
                + 1
                + lines.stream()
                        .mapToDouble(line -> canvas.width(BODY, line))
                        .max()
                        .orElse(0);
        double height = lines.size() * TEXT_ROW + PADDING;
        Box card = room.columns((room.width() - width) / 2, width).rows(room.height() - height, height);
        canvas.fill(card, ROUNDING, Colors.faded(error ? Colors.ERROR : Colors.CARD, opacity));
        for (int i = 0; i < lines.size(); i++) {
            Box row = card.rows(PADDING / 2 + i * TEXT_ROW, TEXT_ROW);
            canvas.text(row, CENTRE, BODY, Colors.faded(Colors.TEXT, opacity), lines.get(i));
        }
    }

    /** Draws a card from the top of {@code column}, and returns the room inside it. */
    private static Box card(Canvas canvas, Box column, double innerHeight) {
        Box card = column.rows(0, innerHeight + 2 * CARD_EDGE);
        canvas.fill(card, ROUNDING, Colors.CARD);
        return card.inset(PADDING, CARD_EDGE);
    }

    private static double capWidth(Canvas canvas, HelpLine line) {
        return line.input().length() == 1 ? 18 : canvas.width(SMALL, line.input()) + 10;
    }

    private static String millis(double value) {
        return String.format(Locale.ROOT, value < 10 ? "%.2f ms" : "%.1f ms", value);
    }
}
