package dev.ripplewing.scene;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

    static final Setting<Optional<Path>> IMAGE = Setting.file("image", "A picture that gives it its shape.");
    static final Setting<Double> TRANSITION =
            Setting.real("duration", 0, 0, 1e6, "Seconds that numbers take to change.");
    static final Setting<Ease> EASE = Setting.choice("ease", Ease.SMOOTH, "How they speed up and slow down.");
    static final Setting<Boolean> RESTART = Setting.flag("restart", false, "Whether all that moves starts afresh.");

    static final Map<String, List<Setting<?>>> TABLES = Map.of(
            "drop",
            List.of(TIME, AT, RADIUS, HEIGHT, SHAPE, IMAGE),
            "stroke",
            List.of(TIME, DURATION, FROM, TO, RADIUS, HEIGHT),
            "shockwave",
            List.of(TIME, AT),
            "change",
            Stream.concat(Stream.of(TIME, RESTART, TRANSITION, EASE), Settings.all().stream())
                    .toList());

    private EventKeys() {}

    static Event toEvent(String table, Scene values) {
        double time = values.get(TIME);
        return switch (table) {
            case "drop" -> drop(time, values);
            case "stroke" ->
                new Stroke(
                        time,
                        values.get(DURATION),
                        values.get(FROM),
                        values.get(TO),
                        values.get(RADIUS),
                        values.get(HEIGHT));
            case "change" -> change(time, values);
            default -> new Shockwave(time, values.get(AT));
        };
    }

    private static Event drop(double time, Scene values) {
        Optional<Path> image = values.get(IMAGE);
        if (image.isPresent() && values.has(SHAPE)) {
            System.getLogger("ripplewing")
                    .log(
                            System.Logger.Level.WARNING,
                            "shape has no effect in the drop at " + time + " s, which has an image");
        }
        return image.isPresent()
                ? new ImageDrop(time, values.get(AT), values.get(RADIUS), values.get(HEIGHT), image.get())
                : new Drop(time, values.get(AT), values.get(RADIUS), values.get(HEIGHT), values.get(SHAPE));
    }

    private static Change change(double time, Scene values) {
        var change = new Change(time, values, values.get(RESTART));
        if (values.has(EASE) && change.duration() == 0) {
            System.getLogger("ripplewing")
                    .log(
                            System.Logger.Level.WARNING,
                            "ease has no effect in the change at " + time + " s, which has no duration");
        }
        return change;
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
        } else if (event instanceof ImageDrop drop) {
            table = "drop";
            put(keys, AT, drop.at());
            put(keys, RADIUS, drop.radius());
            put(keys, HEIGHT, drop.height());
            put(keys, IMAGE, Optional.of(drop.image()));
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
            if (change.duration() > 0) {
                put(keys, TRANSITION, change.duration());
                put(keys, EASE, change.ease());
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
