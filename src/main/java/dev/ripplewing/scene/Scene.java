package dev.ripplewing.scene;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Settings, timed events, and the objects in the water. It never changes: each {@code with} returns a new scene. */
public final class Scene {
    /** The presets in the jar, in the order that the demo offers them. */
    public static final List<String> PRESETS =
            List.of("showcase", "classic", "rain", "wake", "lake", "swarm", "tank", "harbour", "dusk");

    /** The size of the largest scene file that is read. */
    public static final int MAX_FILE_BYTES = 16 << 20;

    private static final Scene DEFAULTS = new Scene(Map.of(), List.of(), List.of(), Set.of());

    private final Map<Setting<?>, Object> values;
    private final List<Event> events;

    private final List<SceneObject> objects;

    /** The settings that come from the preset that a scene file names as its base. */
    private final Set<Setting<?>> inherited;

    private Scene(
            Map<Setting<?>, Object> values, List<Event> events, List<SceneObject> objects, Set<Setting<?>> inherited) {
        this.inherited = inherited;
        this.objects = objects;
        this.values = values;
        this.events = events;
    }

    /** Still water, which nothing disturbs. */
    public static Scene defaults() {
        return DEFAULTS;
    }

    public static Scene preset(String name) {
        return SceneReader.preset(name);
    }

    public static Scene read(Path file) {
        return SceneReader.file(file);
    }

    @SuppressWarnings("unchecked") // with() stores only a T under a Setting<T>
    public <T> T get(Setting<T> setting) {
        T value = (T) values.get(setting);
        return value == null ? setting.fallback(this) : value;
    }

    /** Whether the scene gives a value, as opposed to leaving the default. */
    public boolean has(Setting<?> setting) {
        return values.containsKey(setting);
    }

    /** Throws {@link BadInputException} if the value is out of range. */
    public <T> Scene with(Setting<T> setting, T value) {
        setting.check(value);
        Map<Setting<?>, Object> changed = new HashMap<>(values);
        changed.put(setting, value);
        return new Scene(changed, events, objects, inheritedBut(setting::equals));
    }

    /** Applies {@code KEY=VALUE}, as {@code --set} does. Text needs no quotes. */
    public Scene with(String assignment) {
        return SceneReader.assign(this, assignment);
    }

    /** Takes over the settings that {@code other} has, and none of its events or objects. */
    public Scene with(Scene other) {
        Map<Setting<?>, Object> changed = new HashMap<>(values);
        Settings.all().stream().filter(other::has).forEach(setting -> changed.put(setting, other.get(setting)));
        return new Scene(changed, events, objects, inheritedBut(other::has));
    }

    /** Without the settings that it has only from its {@code base}. */
    public Scene withoutBase() {
        Map<Setting<?>, Object> own = new HashMap<>(values);
        own.keySet().removeAll(inherited);
        return new Scene(own, events, objects, Set.of());
    }

    Scene asBase() {
        return new Scene(values, events, objects, Set.copyOf(values.keySet()));
    }

    private Set<Setting<?>> inheritedBut(Predicate<Setting<?>> given) {
        return inherited.isEmpty()
                ? inherited
                : inherited.stream().filter(given.negate()).collect(Collectors.toSet());
    }

    /** Takes over one setting's value in {@code other}, be it given or a default. */
    public <T> Scene copying(Setting<T> setting, Scene other) {
        return with(setting, other.get(setting));
    }

    public Scene withEvents(Collection<? extends Event> instead) {
        return new Scene(values, List.copyOf(instead), objects, inherited);
    }

    public Scene plus(Event... more) {
        return plus(List.of(more));
    }

    public Scene plus(Collection<? extends Event> more) {
        return new Scene(values, Stream.concat(events.stream(), more.stream()).toList(), objects, inherited);
    }

    public List<Event> events() {
        return events;
    }

    /** The events that are changes, earliest first. */
    public List<Change> changes() {
        return events.stream()
                .filter(Change.class::isInstance)
                .map(Change.class::cast)
                .sorted(Comparator.comparingDouble(Change::time))
                .toList();
    }

    /** Obstacles, sources, probes and bodies. */
    public List<SceneObject> objects() {
        return objects;
    }

    public Scene withObjects(Collection<? extends SceneObject> instead) {
        return new Scene(values, events, List.copyOf(instead), inherited);
    }

    public Scene plusObjects(SceneObject... more) {
        return withObjects(Stream.concat(objects.stream(), Stream.of(more)).toList());
    }

    /** A scene file that reads back as this scene. File names in it are absolute. */
    public String toToml() {
        StringBuilder toml = new StringBuilder("version = " + SceneReader.VERSION + "\n");
        String section = "";
        for (Setting<?> setting : Settings.all()) {
            if (has(setting)) {
                if (!setting.section().equals(section)) {
                    section = setting.section();
                    toml.append("\n[").append(section).append("]\n");
                }
                toml.append(setting.name())
                        .append(" = ")
                        .append(setting.format(this))
                        .append('\n');
            }
        }
        objects.forEach(object -> toml.append(ObjectTables.toToml(object)));
        events.forEach(event -> toml.append(EventKeys.toToml(event)));
        return toml.toString();
    }

    boolean mentions(String section) {
        return values.keySet().stream().anyMatch(setting -> setting.section().equals(section));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Scene scene
                && values.equals(scene.values)
                && events.equals(scene.events)
                && objects.equals(scene.objects);
    }

    @Override
    public int hashCode() {
        return Objects.hash(values, events, objects);
    }

    @Override
    public String toString() {
        return toToml();
    }
}
