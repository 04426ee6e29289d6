package dev.ripplewing.overlay;

import static dev.ripplewing.overlay.Canvas.LEFT;
import static dev.ripplewing.overlay.Canvas.RIGHT;
import static dev.ripplewing.overlay.Fonts.Style.BODY;
import static dev.ripplewing.overlay.Fonts.Style.SMALL;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Setting;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.UnusedSettings;
import dev.ripplewing.scene.View;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The control panel: a graph of frame times, the sun, the presets, every setting, and a button that saves them. */
public final class Panel {
    /** What the panel controls. */
    public interface Host {
        Scene scene();

        /** The scene as it was opened, before any change in the window. */
        Scene opened();

        /** The preset or the file that the scene came from. */
        String sceneName();

        /** An edit that is refused is the host's to report. */
        void change(UnaryOperator<Scene> edit);

        void openPreset(String name);

        void saveScene();
    }

    private static final double WIDTH = 340;
    private static final double PADDING = 12;
    private static final double HEADER = 62;
    private static final double LOW_HEADER = 24;

    /** In fewer points than these, the graph gives its room to the settings. */
    private static final double LOW_PANEL = 400;

    private static final double HINT_LINE = 14;
    private static final int HINT_LINES = 3;
    private static final double BUTTON = 26;
    private static final double FOOTER = HINT_LINES * HINT_LINE + BUTTON + 14;
    private static final double HEADING = 27;
    private static final int PRESETS_IN_A_ROW = 3;

    private static final Map<String, List<Setting<?>>> SECTIONS =
            Settings.all().stream().collect(groupingBy(Setting::section, LinkedHashMap::new, toList()));

    private final Host host;
    private final SettingRows rows;
    private final Set<String> expanded = new HashSet<>();
    private boolean open;

    Panel(Host host) {
        this.host = host;
        rows = new SettingRows(host);
    }

    public boolean isOpen() {
        return open;
    }

    public void toggle() {
        rows.endEntry(true);
        open = !open;
    }

    /** Whether a value is being typed, so that the keyboard is the panel's. */
    public boolean typing() {
        return rows.entry() != null;
    }

    /** Only while {@link #typing}. */
    public TextEntry entry() {
        return Objects.requireNonNull(rows.entry());
    }

    public void endTyping(boolean apply) {
        rows.endEntry(apply);
    }

    static Box bounds(Box room) {
        return room.rightmost(WIDTH);
    }

    void draw(Widgets ui, Box room, Timings timings) {
        ui.canvas.fill(bounds(room), Hud.ROUNDING, Colors.PANEL);
        Box inside = bounds(room).inset(PADDING, PADDING);
        rows.begin(ui);
        Hud.frameRate(ui.canvas, inside.rows(-2, 20), timings);
        double header = room.height() < LOW_PANEL ? LOW_HEADER : HEADER;
        if (header == HEADER) {
            graph(ui.canvas, inside.rows(24, HEADER - 28), timings.history());
        }
        Box list = inside.rows(header, Math.max(HEADING, inside.height() - header - FOOTER));
        ui.scrolling(list.columns(0, list.width() + 2 * Widgets.SCROLLBAR - 4), () -> list(ui));
        footer(ui, list.rows(list.height(), FOOTER));
    }

    private void list(Widgets ui) {
        ui.row(HEADING, row -> ui.canvas.text(row, LEFT, BODY, Colors.TEXT, "Sun"));
        rows.add(ui, View.SUN_AZIMUTH);
        rows.add(ui, View.SUN_ELEVATION);
        ui.row(HEADING, row -> ui.canvas.text(row, LEFT, BODY, Colors.TEXT, "Presets"));
        for (int first = 0; first < Scene.PRESETS.size(); first += PRESETS_IN_A_ROW) {
            List<String> names = Scene.PRESETS.subList(first, Math.min(first + PRESETS_IN_A_ROW, Scene.PRESETS.size()));
            ui.row(BUTTON, row -> presets(ui, row.inset(0, 2), names));
        }
        ui.row(PADDING / 2, row -> {});
        SECTIONS.forEach((section, settings) -> {
            ui.row(HEADING, row -> heading(ui, row, section));
            if (expanded.contains(section)) {
                settings.stream()
                        .filter(setting -> setting != View.SUN_AZIMUTH && setting != View.SUN_ELEVATION)
                        .forEach(setting -> rows.add(ui, setting));
                ui.row(PADDING / 2, row -> {});
            }
        });
    }

    private void presets(Widgets ui, Box row, List<String> names) {
        for (int i = 0; i < names.size(); i++) {
            if (ui.button(
                    row.column(i, PRESETS_IN_A_ROW, 4),
                    names.get(i),
                    names.get(i).equals(host.sceneName()))) {
                host.openPreset(names.get(i));
            }
        }
    }

    private void heading(Widgets ui, Box row, String section) {
        if (ui.pressed(row) && !expanded.remove(section)) {
            expanded.add(section);
        }
        int color = ui.hovered(row) ? Colors.ACCENT : Colors.TEXT;
        String title = section.isEmpty() ? "General" : Character.toUpperCase(section.charAt(0)) + section.substring(1);
        ui.canvas.fill(row.rows(0, 1), 0, Colors.CONTROL);
        ui.canvas.text(row, LEFT, BODY, color, title);
        double x = row.right() - 8;
        double y = row.y() + row.height() / 2;
        double tip = expanded.contains(section) ? -2 : 2;
        ui.canvas.line(1, color, x - 4, y - tip, x, y + tip, x + 4, y - tip);
    }

    private void footer(Widgets ui, Box box) {
        ui.canvas.fill(box.rows(2, 1), 0, Colors.CONTROL_HOVERED);
        List<String> lines = ui.canvas.wrap(SMALL, hint(rows.inFocus()), box.width());
        for (int i = 0; i < Math.min(HINT_LINES, lines.size()); i++) {
            ui.canvas.text(box.rows(8 + i * HINT_LINE, HINT_LINE), LEFT, SMALL, Colors.DIM_TEXT, lines.get(i));
        }
        if (ui.button(box.rows(box.height() - BUTTON, BUTTON), "Save as a scene file", true)) {
            host.saveScene();
        }
    }

    private String hint(@Nullable Setting<?> setting) {
        if (setting == null) {
            return "Point at a setting to read what it does. Click a value to type, or its arrow to reset it. Grey settings have no effect now.";
        }
        String unused = UnusedSettings.reason(host.scene(), setting)
                .map(reason -> " has no effect " + reason + ". ")
                .orElse(": ");
        return setting.key()
                + (typing() ? ": " + setting.kind().allowed() + ". Enter applies it." : unused + setting.meaning());
    }

    /** A bar for each recent frame, newest at the right. The scale ignores the slowest tenth, or one stall would flatten it. */
    private static void graph(Canvas canvas, Box box, List<Double> millis) {
        double slow = millis.stream()
                .sorted()
                .skip(millis.size() * 9L / 10)
                .findFirst()
                .orElse(0.0);
        long top = 2 * Long.highestOneBit((long) Math.max(1, 1.25 * slow));
        Box plot = box.columns(0, box.width() - 50);
        canvas.fill(plot, 0, Colors.CONTROL);
        for (int i = 0; i < millis.size(); i++) {
            double height = plot.height() * Math.min(1, millis.get(i) / top);
            Box slot = plot.column(Timings.HISTORY - millis.size() + i, Timings.HISTORY, 0);
            canvas.fill(slot.rows(plot.height() - height, height), 0, Colors.faded(Colors.ACCENT, 0.6));
        }
        canvas.text(box.rows(0, 10), RIGHT, SMALL, Colors.DIM_TEXT, top + " ms");
        canvas.text(box.rows(box.height() - 10, 10), RIGHT, SMALL, Colors.DIM_TEXT, "0");
    }
}
