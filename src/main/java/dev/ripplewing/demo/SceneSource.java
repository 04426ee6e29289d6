package dev.ripplewing.demo;

import dev.ripplewing.scene.Scene;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where a scene comes from: a file, or with none, the preset of this name. */
public record SceneSource(String name, @Nullable Path file) {
    public static SceneSource preset(String name) {
        return new SceneSource(name, null);
    }

    public static SceneSource of(Path file) {
        return new SceneSource(String.valueOf(file.getFileName()), file);
    }

    /** The preset after this one; after a file, the first. */
    SceneSource nextPreset() {
        int index = file == null ? Scene.PRESETS.indexOf(name) : -1;
        return preset(Scene.PRESETS.get((index + 1) % Scene.PRESETS.size()));
    }

    Scene read() {
        return file == null ? Scene.preset(name) : Scene.read(file);
    }
}
