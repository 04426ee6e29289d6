package dev.ripplewing.sim;

import dev.ripplewing.scene.Change;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Setting;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Vec2;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The settings that changes with a duration are moving. */
final class Transitions {
    /** These change only the picture, so they can follow a frame's own time. The rest move tick by tick. */
    private static final Set<String> DRAWN_ONLY = Set.of("view", "picture", "distortion");

    private record Moving(Scene from, Change change) {}

    private final Map<Setting<?>, Moving> moving = new LinkedHashMap<>();

    /** Returns the settings with what changes at once. A setting that was moving sets off anew from where it is. */
    Scene begin(Scene now, Change change) {
        Scene next = now;
        for (Setting<?> setting : Settings.all()) {
            if (change.settings().has(setting)) {
                Object value = now.get(setting);
                if (change.duration() > 0 && (value instanceof Number || value instanceof Vec2)) {
                    moving.put(setting, new Moving(now, change));
                } else {
                    moving.remove(setting);
                    next = next.copying(setting, change.settings());
                }
            }
        }
        return next;
    }

    boolean any() {
        return !moving.isEmpty();
    }

    void copy(Transitions other) {
        moving.clear();
        moving.putAll(other.moving);
    }

    void clear() {
        moving.clear();
    }

    /** The settings for a tick that ends at a time. */
    Scene forTick(Scene now, double time) {
        Scene next = at(now, time, setting -> true);
        moving.values().removeIf(it -> time >= it.change().time() + it.change().duration());
        return next;
    }

    Scene forFrame(Scene now, double time) {
        return at(now, time, setting -> DRAWN_ONLY.contains(setting.section()));
    }

    private Scene at(Scene now, double time, Predicate<Setting<?>> wanted) {
        Scene next = now;
        for (Map.Entry<Setting<?>, Moving> entry : moving.entrySet()) {
            Change change = entry.getValue().change();
            double share = Math.max(0, Math.min(1, (time - change.time()) / change.duration()));
            if (wanted.test(entry.getKey())) {
                next = between(
                        next, entry.getKey(), entry.getValue(), change.ease().at(share));
            }
        }
        return next;
    }

    @SuppressWarnings("unchecked") // each result has the class of the values that it lies between
    private static <T> Scene between(Scene scene, Setting<T> setting, Moving moving, double share) {
        T from = moving.from().get(setting);
        T to = moving.change().settings().get(setting);
        Object value;
        if (from instanceof Vec2 start && to instanceof Vec2 end) {
            value = new Vec2(between(start.x(), end.x(), share), between(start.y(), end.y(), share));
        } else if (from instanceof Integer start && to instanceof Integer end) {
            value = (int) Math.round(between(start, end, share));
        } else {
            value = between((Double) from, (Double) to, share);
        }
        return scene.with(setting, (T) value);
    }

    /** Rounding never takes it beyond either end, which may be a setting's limit. */
    private static double between(double from, double to, double share) {
        return Math.max(Math.min(from, to), Math.min(Math.max(from, to), (1 - share) * from + share * to));
    }
}
