package dev.ripplewing.scene;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The keys of the event tables, and the mapping between those tables and the event records. */
final class EventKeys {
    private static final Kind<Vec2> POSITION = Kind.Pair.vec2(-10, 10);
    private static final Vec2 CENTRE = new Vec2(0.5, 0.5);

    static final Setting<Double> TIME = Setting.real("time", 0, 0, 1e9, "Seconds from the start.");
    static final Setting<Double> DURATION = Setting.real("duration", 1, 0, 1e6, "Seconds.");
    static final Setting<Vec2> AT = Setting.of("at", POSITION, CENTRE, "Where.");
    static final Setting<Vec2> FROM = Setting.of("from", POSITION, new Vec2(0.1, 0.5), "Where it starts.");
    static final Setting<Vec2> TO = Setting.of("to", POSITION, new Vec2(0.9, 0.5), "Where it ends.");
    static final Setting<Double> RADIUS = Setting.real("radius", 0.02, 0.00001, 1000, "Metres.");
    static final Setting<Double> HEIGHT = Setting.real("height", 0.005, -1000, 1000, "Metres.");
    static final Setting<Drop.Shape> SHAPE = Setting.choice("shape", Drop.Shape.GAUSSIAN, "Its profile.");

    static final Setting<Boolean> RESTART = Setting.flag("restart", false, "Whether all that moves starts afresh.");

    static final Map<String, List<Setting<?>>> TABLES = Map.of(
            "drop",
            List.of(TIME, AT, RADIUS, HEIGHT, SHAPE),
            "stroke",
            List.of(TIME, DURATION, FROM, TO, RADIUS, HEIGHT),
            "shockwave",
            List.of(TIME, AT),
            "change",
            Stream.concat(Stream.of(TIME, RESTART), Settings.all().stream()).toList());

    private EventKeys() {}

    static Event toEvent(String table, Scene values) {
        double time = values.get(TIME);
        return switch (table) {
            case "drop" -> new Drop(time, values.get(AT), values.get(RADIUS), values.get(HEIGHT), values.get(SHAPE));
            case "stroke" ->
                new Stroke(
                        time,
                        values.get(DURATION),
                        values.get(FROM),
                        values.get(TO),
                        values.get(RADIUS),
                        values.get(HEIGHT));
            case "change" -> new Change(time, values, values.get(RESTART));
            default -> new Shockwave(time, values.get(AT));
        };
    }

    static String toToml(Event event) {
        Map<String, String> keys = new LinkedHashMap<>();
        put(keys, TIME, event.time());
        String table = "shockwave";
        if (event instanceof Drop drop) {
            table = "drop";
            put(keys, AT, drop.at());
            put(keys, RADIUS, drop.radius());
            put(keys, HEIGHT, drop.height());
            put(keys, SHAPE, drop.shape());
        } else if (event instanceof Stroke stroke) {
            table = "stroke";
            put(keys, DURATION, stroke.duration());
            put(keys, FROM, stroke.from());
            put(keys, TO, stroke.to());
            put(keys, RADIUS, stroke.radius());
            put(keys, HEIGHT, stroke.height());
        } else if (event instanceof Shockwave wave) {
            put(keys, AT, wave.at());
        } else if (event instanceof Change change) {
            table = "change";
            if (change.restart()) {
                put(keys, RESTART, true);
            }
            Settings.all().stream()
                    .filter(change.settings()::has)
                    .forEach(setting -> keys.put(setting.key(), setting.format(change.settings())));
        }
        StringBuilder toml = new StringBuilder("\n[[" + table + "]]\n");
        keys.forEach(
                (key, value) -> toml.append(key).append(" = ").append(value).append('\n'));
        return toml.toString();
    }

    private static <T> void put(Map<String, String> keys, Setting<T> key, T value) {
        keys.put(key.key(), key.kind().format(value));
    }
}
