package dev.ripplewing.overlay;

import static dev.ripplewing.overlay.Canvas.CENTRE;
import static dev.ripplewing.overlay.Canvas.LEFT;
import static dev.ripplewing.overlay.Canvas.RIGHT;
import static dev.ripplewing.overlay.Fonts.Style.BODY;
import static dev.ripplewing.overlay.Fonts.Style.SMALL;

import dev.ripplewing.scene.Kind;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Setting;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.UnusedSettings;
import dev.ripplewing.scene.Vec2;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gives any setting a row of the panel, with the control that its kind calls for. It knows no setting by name. */
final class SettingRows {
    private static final double HEIGHT = 25;
    private static final double LABEL_WIDTH = 102;
    private static final double NUMBER_WIDTH = 84;
    private static final double RESET_WIDTH = 18;
    private static final double UNUSED_OPACITY = 0.38;
    private static final double GAP = 3;
    private static final int MOST_SEGMENTS = 3;

    private final Panel.Host host;
    private @Nullable Setting<?> dragged;
    private @Nullable Setting<?> hovered;
    private @Nullable TextEntry entry;

    SettingRows(Panel.Host host) {
        this.host = host;
    }

    /** Call before a frame's rows. */
    void begin(Widgets ui) {
        if (!ui.down()) {
            dragged = null;
        }
        if (ui.pressed()) {
            endEntry(true);
        }
        hovered = null;
    }

    /** The setting that the user is busy with. */
    @Nullable
    Setting<?> inFocus() {
        return entry != null ? entry.setting() : dragged != null ? dragged : hovered;
    }

    @Nullable
    TextEntry entry() {
        return entry;
    }

    /** What was typed is read as {@code --set} reads it. A pair needs no brackets. */
    void endEntry(boolean apply) {
        TextEntry ended = entry;
        entry = null;
        if (ended != null && apply && ended.edited()) {
            Setting<?> setting = ended.setting();
            boolean bracket = setting.format(host.scene()).startsWith("[")
                    && !ended.text().startsWith("[");
            host.change(scene -> scene.with(setting.key() + "=" + (bracket ? "[" + ended.text() + "]" : ended.text())));
        }
    }

    /** A setting that has no effect now is greyed. It can still be changed, for when it has. */
    void add(Widgets ui, Setting<?> setting) {
        ui.row(HEIGHT, row -> {
            if (ui.hovered(row)) {
                hovered = setting;
            }
            ui.canvas.faded(UnusedSettings.reason(host.scene(), setting).isPresent() ? UNUSED_OPACITY : 1, () -> {
                int color = setting.equals(inFocus()) ? Colors.TEXT : Colors.DIM_TEXT;
                ui.canvas.text(
                        row.columns(0, LABEL_WIDTH - GAP),
                        LEFT,
                        BODY,
                        color,
                        setting.name().replace('_', ' '));
                control(
                        ui,
                        row.columns(LABEL_WIDTH, row.width() - LABEL_WIDTH - RESET_WIDTH)
                                .inset(0, 2),
                        setting);
            });
            if (ui.resetButton(row.rightmost(RESET_WIDTH), isChanged(host.scene(), setting, host.opened()))) {
                host.change(scene -> reset(scene, setting, host.opened()));
            }
        });
    }

    /** Back to how {@code opened} had it. One that was left out is left out again, so that it follows the others. */
    static Scene reset(Scene scene, Setting<?> setting, Scene opened) {
        Scene reset = Scene.defaults().withEvents(scene.events());
        for (Setting<?> each : Settings.all()) {
            Scene from = each.equals(setting) ? opened : scene;
            reset = from.has(each) ? reset.copying(each, from) : reset;
        }
        return reset;
    }

    private static boolean isChanged(Scene scene, Setting<?> setting, Scene opened) {
        return scene.has(setting) && !scene.get(setting).equals(opened.get(setting));
    }

    private void control(Widgets ui, Box box, Setting<?> setting) {
        Object value = host.scene().get(setting);
        if (value instanceof Boolean on) {
            if (ui.toggle(box, on)) {
                assign(setting, !on);
            }
        } else if (setting.kind() instanceof Kind.Real real) {
            number(ui, box, setting, real.min, real.max);
        } else if (setting.kind() instanceof Kind.Whole whole) {
            number(ui, box, setting, whole.min, whole.max);
        } else if (setting.kind() instanceof Kind.Choice<?> choice) {
            choice(ui, box, setting, choice.options);
        } else if (value instanceof Size size) {
            pair(
                    ui,
                    box,
                    setting,
                    factor -> List.of(Math.round(size.width() * factor), Math.round(size.height() * factor)));
        } else if (value instanceof Vec2 vector) {
            pair(ui, box, setting, factor -> List.of(vector.x() * factor, vector.y() * factor));
        } else if (value instanceof Optional<?> file) {
            file(ui, box, setting, file.orElse(null) instanceof Path path ? path : null);
        } else {
            field(ui, box, setting, setting.format(host.scene()));
        }
    }

    private void number(Widgets ui, Box box, Setting<?> setting, double min, double max) {
        var scale = SliderScale.of(min, max, ((Number) Scene.defaults().get(setting)).doubleValue());
        Box track = box.columns(0, box.width() - NUMBER_WIDTH).inset(6, 0);
        track = track.columns(0, track.width() - 4);
        if (ui.pressed(track.inset(-6, 0))) {
            dragged = setting;
        }
        if (setting.equals(dragged)) {
            double value = scale.value((ui.pointer().x() - track.x()) / track.width());
            assign(setting, setting.kind() instanceof Kind.Whole ? Math.rint(value) : value);
        }
        double value = ((Number) host.scene().get(setting)).doubleValue();
        ui.slider(track, scale.position(value), setting.equals(dragged));
        String shown = setting.kind() instanceof Kind.Whole ? setting.format(host.scene()) : brief(value);
        field(ui, box.rightmost(NUMBER_WIDTH), setting, shown);
    }

    /** Short enough for its field. The camera's settings come from the pointer, with many digits. */
    private static String brief(double value) {
        return value != 0 && Math.abs(value) < 1e-4
                ? String.format(Locale.ROOT, "%.1e", value)
                : BigDecimal.valueOf(value)
                        .round(new MathContext(4))
                        .stripTrailingZeros()
                        .toPlainString();
    }

    /** A few options stand side by side; more take turns on one button. */
    private void choice(Widgets ui, Box box, Setting<?> setting, List<? extends Enum<?>> options) {
        int chosen = options.indexOf(host.scene().get(setting));
        if (options.size() > MOST_SEGMENTS) {
            if (ui.button(box, label(options.get(chosen)), true)) {
                assign(setting, options.get((chosen + 1) % options.size()).name());
            }
            return;
        }
        for (int i = 0; i < options.size(); i++) {
            if (ui.button(box.column(i, options.size(), GAP), label(options.get(i)), i == chosen)) {
                assign(setting, options.get(i).name());
            }
        }
    }

    /** Halving and doubling keep a pair's shape, and keep a power of two one. */
    private void pair(Widgets ui, Box box, Setting<?> setting, Function<Double, List<?>> times) {
        double button = 25;
        if (ui.button(box.columns(0, button), "\u00F72", false)) {
            assign(setting, times.apply(0.5));
        }
        if (ui.button(box.rightmost(button), "\u00D72", false)) {
            assign(setting, times.apply(2.0));
        }
        field(
                ui,
                box.inset(button + GAP, 0),
                setting,
                setting.format(host.scene()).replaceAll("[\\[\\]]", ""));
    }

    private void file(Widgets ui, Box box, Setting<?> setting, @Nullable Path file) {
        if (file == null) {
            field(ui, box, setting, "none");
            return;
        }
        field(ui, box.columns(0, box.width() - box.height() - GAP), setting, String.valueOf(file.getFileName()));
        if (ui.button(box.rightmost(box.height()), "\u00D7", false)) {
            assign(setting, "");
        }
    }

    /** Shows a value, and takes a new one from the keyboard once it is clicked. */
    private void field(Widgets ui, Box box, Setting<?> setting, String shown) {
        if (ui.background(box)) {
            Object value = host.scene().get(setting);
            entry = new TextEntry(
                    setting,
                    value instanceof Optional<?> file
                            ? file.map(String::valueOf).orElse("")
                            : shown);
        }
        if (entry != null && entry.setting().equals(setting)) {
            draw(ui.canvas, box, entry);
        } else {
            draw(ui.canvas, box.inset(3, 0), shown, Units.of(setting));
        }
    }

    /** The unit gives way to a value that needs the room. */
    private static void draw(Canvas canvas, Box box, String value, String unit) {
        double gap = unit.equals("\u00B0") ? 0 : GAP;
        double width = canvas.width(BODY, value) + gap + canvas.width(SMALL, unit);
        if (unit.isEmpty() || width > box.width()) {
            canvas.text(box, CENTRE, BODY, Colors.TEXT, value);
            return;
        }
        Box both = box.inset((box.width() - width) / 2 - 0.01, 0);
        canvas.text(both, LEFT, BODY, Colors.TEXT, value);
        canvas.text(both, RIGHT, SMALL, Colors.DIM_TEXT, unit);
    }

    /** Of a long text, as much as fits round the caret. */
    private static void draw(Canvas canvas, Box box, TextEntry entry) {
        Box inside = box.inset(3, 0);
        String text = entry.text();
        int from = entry.caret();
        int to = from;
        for (int span = 1; span <= text.length(); span++) {
            int left = Math.max(0, entry.caret() - span);
            int right = Math.min(text.length(), entry.caret() + span);
            if (canvas.width(BODY, text.substring(left, right)) > inside.width() - 2) {
                break;
            }
            from = left;
            to = right;
        }
        String part = text.substring(from, to);
        Box line = inside.rightmost((inside.width() + canvas.width(BODY, part)) / 2);
        boolean marked = entry.selected() && !text.isEmpty();
        canvas.fill(box, Widgets.ROUNDING, marked ? Colors.ACCENT : Colors.ACCENT_FAINT);
        canvas.text(line, LEFT, BODY, marked ? Colors.ON_ACCENT : Colors.TEXT, part);
        if (!marked) {
            double x = canvas.width(BODY, text.substring(from, entry.caret()));
            canvas.fill(line.columns(x, 1).inset(0, 3), 0, Colors.TEXT);
        }
    }

    private void assign(Setting<?> setting, Object value) {
        host.change(scene -> scene.with(setting.key() + "=" + value));
    }

    private static String label(Enum<?> option) {
        return option.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
