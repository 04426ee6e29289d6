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
    private static final double TIGHT_ROW = 13;
    private static final double WIDEST_NOTICE = 620;
    private static final double NOTICE_GAP = 5;
    private static final double LOADING_WIDTH = 260;

    private Hud() {}

    /** In the top left corner of {@code room}. Where that is low, the title is left out and the lines close up. */
    static void help(Canvas canvas, Box room, List<List<HelpLine>> groups) {
        int lines = groups.stream().mapToInt(List::size).sum();
        double gaps = (groups.size() - 1) * GROUP_GAP;
        double most = room.height() - 2 * CARD_EDGE;
        double y = HEADING + gaps + lines * TEXT_ROW <= most ? HEADING : 0;
        double pitch = Math.max(TIGHT_ROW, Math.min(HELP_ROW, Math.floor((most - y - gaps) / lines)));
        Box inside = card(canvas, room.columns(0, HELP_WIDTH), Math.min(most, y + gaps + lines * pitch));
        if (y > 0) {
            canvas.text(inside.rows(0, HEADING - 6), LEFT, TITLE, Colors.TEXT, "Ripplewing");
        }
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
        int rows = gpu.passMillis().size() + 1;
        double pitch =
                Math.max(TIGHT_ROW, Math.min(TEXT_ROW, Math.floor((room.height() - 2 * CARD_EDGE - HEADING) / rows)));
        Box inside = card(canvas, room.rightmost(TIMINGS_WIDTH), HEADING + rows * pitch);
        frameRate(canvas, inside.rows(0, HEADING - 6), timings);
        Box row = inside.rows(HEADING, pitch);
        canvas.text(row, LEFT, SMALL, Colors.TEXT, "GPU");
        canvas.text(
                row, RIGHT, SMALL, Colors.TEXT, gpu.passMillis().isEmpty() ? "-" : Timings.format(gpu.totalMillis()));
        for (Map.Entry<String, Double> pass : gpu.passMillis().entrySet()) {
            row = row.rows(pitch, pitch);
            double share = pass.getValue() / Math.max(gpu.totalMillis(), Double.MIN_NORMAL);
            Box lane = row.inset(-3, 1);
            canvas.fill(lane.columns(0, lane.width() * Math.min(1, share)), 0, Colors.CONTROL);
            canvas.text(row, LEFT, SMALL, Colors.DIM_TEXT, pass.getKey());
            canvas.text(
                    row, RIGHT, SMALL, Colors.DIM_TEXT, pass.getValue() > 0 ? Timings.format(pass.getValue()) : "-");
        }
    }

    static void frameRate(Canvas canvas, Box row, Timings timings) {
        double millis = timings.frameMillis();
        canvas.text(
                row, LEFT, TITLE, Colors.TEXT, (millis > 0 ? String.valueOf(Math.round(1000 / millis)) : "-") + " fps");
        canvas.text(row, RIGHT, BODY, Colors.DIM_TEXT, millis > 0 ? Timings.format(millis) : "");
    }

    /** Stacked from the foot of {@code room}, in the middle: the first, and as many more as fit in its lower half. */
    static void notices(Canvas canvas, Box room, List<Notices.Shown> notices) {
        double stacked = 0;
        for (Notices.Shown notice : notices) {
            List<String> lines = canvas.wrap(BODY, notice.text(), Math.min(WIDEST_NOTICE, room.width()) - 2 * PADDING);
            double width = 2 * PADDING
                    + 1
                    + lines.stream()
                            .mapToDouble(line -> canvas.width(BODY, line))
                            .max()
                            .orElse(0);
            double height = lines.size() * TEXT_ROW + PADDING;
            if (stacked > 0 && stacked + height > room.height() / 2) {
                return;
            }
            Box card = room.columns((room.width() - width) / 2, width).rows(room.height() - stacked - height, height);
            canvas.fill(card, ROUNDING, Colors.faded(background(notice.kind()), notice.opacity()));
            int color =
                    Colors.faded(notice.kind() == Notices.Kind.STATUS ? Colors.ACCENT : Colors.TEXT, notice.opacity());
            for (int i = 0; i < lines.size(); i++) {
                canvas.text(card.rows(PADDING / 2 + i * TEXT_ROW, TEXT_ROW), CENTRE, BODY, color, lines.get(i));
            }
            stacked += height + NOTICE_GAP;
        }
    }

    /** At the top of {@code room}, in the middle. */
    static void recordingSign(Canvas canvas, Box room, double seconds) {
        String text = String.format(Locale.ROOT, "REC %d:%02d", (int) seconds / 60, (int) seconds % 60);
        double width = 2 * PADDING + 14 + canvas.width(BODY, text.replaceAll("\\d", "0"));
        Box card = room.columns((room.width() - width) / 2, width).rows(0, 26);
        canvas.fill(card, ROUNDING, Colors.CARD);
        canvas.fill(card.columns(PADDING - 2, 10).inset(0, 8), 5, Colors.RECORDING);
        canvas.text(card.rightmost(width - PADDING - 14), LEFT, BODY, Colors.TEXT, text);
    }

    /** In the middle of {@code room}. {@code done} runs from 0 to 1. */
    static void loading(Canvas canvas, Box room, double done) {
        Box middle = room.inset((room.width() - LOADING_WIDTH) / 2, 0).rows(room.height() / 2, 4);
        canvas.text(middle.rows(-34, 22), CENTRE, TITLE, Colors.TEXT, "Ripplewing");
        canvas.fill(middle, 2, Colors.CONTROL_HOVERED);
        canvas.fill(middle.columns(0, middle.width() * done), 2, Colors.ACCENT);
        canvas.text(middle.rows(14, TEXT_ROW), CENTRE, BODY, Colors.DIM_TEXT, "Preparing shaders");
    }

    private static int background(Notices.Kind kind) {
        return switch (kind) {
            case STATUS, INFO -> Colors.PANEL;
            case WARNING -> Colors.WARNING;
            case ERROR -> Colors.ERROR;
        };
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
}
