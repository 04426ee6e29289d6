package dev.ripplewing.scene;

import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The settings at the top of a scene file, and the list of all of them. */
public final class Settings {
    public static final Setting<Integer> SEED =
            Setting.whole("seed", 1, Integer.MIN_VALUE, Integer.MAX_VALUE, "Decides everything random.");
    public static final Setting<Double> TICK_RATE =
            Setting.real("tick_rate", 60, 1, 2000, "Ticks of the simulation a second.");
    public static final Setting<Boolean> AUTOPLAY =
            Setting.flag("autoplay", false, "Drops and shockwaves come by themselves, until the first click.");

    private static final List<Setting<?>> ALL = Stream.of(
                    Settings.class,
                    Water.class,
                    Rain.class,
                    Wind.class,
                    Level.class,
                    Helm.class,
                    Pointer.class,
                    Distortion.class,
                    Butterflies.class,
                    Picture.class,
                    Mesh.class,
                    Garden.class,
                    View.class)
            .flatMap(section -> Arrays.stream(section.getFields()))
            .filter(field -> field.getType() == Setting.class)
            .<Setting<?>>map(Settings::read)
            .toList();

    @SuppressWarnings("unchecked") // their kind has this type
    private static final List<Setting<Optional<Path>>> FILES = ALL.stream()
            .filter(setting -> setting.kind() instanceof Kind.File)
            .map(setting -> (Setting<Optional<Path>>) setting)
            .toList();

    private Settings() {}

    /** In the order of their declaration. */
    public static List<Setting<?>> all() {
        return ALL;
    }

    /** Those that name a file. */
    public static List<Setting<Optional<Path>>> files() {
        return FILES;
    }

    /** Finds a setting, or suggests the nearest. */
    public static Setting<?> named(String key) {
        return ALL.stream()
                .filter(setting -> setting.key().equals(key))
                .findFirst()
                .orElseThrow(() -> UnknownKeys.amongSettings(key));
    }

    private static Setting<?> read(Field field) {
        try {
            return (Setting<?>) field.get(null);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field + " is public, yet cannot be read", e);
        }
    }
}
