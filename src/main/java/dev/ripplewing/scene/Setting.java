package dev.ripplewing.scene;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/**
 * One setting: its key, the values it allows, its default and its meaning. It is declared once, and the scene file,
 * {@code --set}, the control panel and the table in the docs all follow from that.
 */
public final class Setting<T> {
    private final String key;
    private final Kind<T> kind;
    private final Function<Scene, T> fallback;
    private final String meaning;

    /** For a default that depends on other settings. */
    Setting(String key, Kind<T> kind, Function<Scene, T> fallback, String meaning) {
        this.key = key;
        this.kind = kind;
        this.fallback = fallback;
        this.meaning = meaning;
    }

    static <T> Setting<T> of(String key, Kind<T> kind, T fallback, String meaning) {
        return new Setting<>(key, kind, scene -> fallback, meaning);
    }

    static Setting<Boolean> flag(String key, boolean fallback, String meaning) {
        return of(key, new Kind.Flag(), fallback, meaning);
    }

    static Setting<Double> real(String key, double fallback, double min, double max, String meaning) {
        return of(key, new Kind.Real(min, max), fallback, meaning);
    }

    static Setting<Integer> whole(String key, int fallback, int min, int max, String meaning) {
        return of(key, new Kind.Whole(min, max), fallback, meaning);
    }

    static <E extends Enum<E>> Setting<E> choice(String key, E fallback, String meaning) {
        return of(key, new Kind.Choice<>(fallback.getDeclaringClass()), fallback, meaning);
    }

    static Setting<Optional<Path>> file(String key, String meaning) {
        return of(key, new Kind.File(), Optional.empty(), meaning);
    }

    /** Such as {@code water.grid}. */
    public String key() {
        return key;
    }

    /** The key's table, such as {@code water}; empty at the top level. */
    public String section() {
        return key.substring(0, Math.max(0, key.indexOf('.')));
    }

    /** The key within its table, such as {@code grid}. */
    public String name() {
        return key.substring(key.indexOf('.') + 1);
    }

    public Kind<T> kind() {
        return kind;
    }

    public String meaning() {
        return meaning;
    }

    /** The setting's value in a scene, as TOML. */
    public String format(Scene scene) {
        return kind.format(scene.get(this));
    }

    void check(T value) {
        kind.check(key, value);
    }

    T fallback(Scene scene) {
        return fallback.apply(scene);
    }

    @Override
    public String toString() {
        return key;
    }
}
