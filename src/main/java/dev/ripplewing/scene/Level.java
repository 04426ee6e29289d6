package dev.ripplewing.scene;

import java.nio.file.Path;
import java.util.Optional;

/** The settings of {@code [level]}: a model that the water stands in, and that gives it its bed and its walls. */
public final class Level {
    public enum BuiltIn {
        NONE,
        /** Nothing but water. */
        SEA,
        HARBOUR
    }

    public static final Setting<Optional<Path>> FILE = Setting.file(
            "level.file",
            "A glTF 2.0 or OBJ file, in metres with y up. Without water.size, the water is fitted to it.");
    public static final Setting<BuiltIn> BUILT_IN =
            Setting.choice("level.built_in", BuiltIn.NONE, "A generated level, used where there is no file.");

    private Level() {}

    public static boolean isPresent(Scene scene) {
        return scene.get(FILE).isPresent() || scene.get(BUILT_IN) != BuiltIn.NONE;
    }
}
