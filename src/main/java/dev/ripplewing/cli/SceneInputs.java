package dev.ripplewing.cli;

import dev.ripplewing.mesh.ObjFile;
import dev.ripplewing.scene.Change;
import dev.ripplewing.scene.Mesh;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Setting;
import dev.ripplewing.scene.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Lists the files that a scene reads. */
final class SceneInputs {
    private SceneInputs() {}

    /** Those of every file setting, at the start or in a timed change, and the materials and textures of its meshes. */
    static List<FileConflicts.Use> of(Scene scene) {
        List<FileConflicts.Use> inputs = new ArrayList<>();
        for (Setting<Optional<Path>> setting : Settings.files()) {
            List<Path> files = Stream.concat(Stream.of(scene), changes(scene).map(Change::settings))
                    .flatMap(settings -> settings.get(setting).stream())
                    .distinct()
                    .toList();
            for (Path file : files) {
                inputs.add(new FileConflicts.Use(setting.key(), file));
                if (setting.equals(Mesh.FILE)) {
                    ObjFile.files(file).forEach(it -> inputs.add(new FileConflicts.Use("the mesh's file", it)));
                }
            }
        }
        return inputs;
    }

    static Stream<Change> changes(Scene scene) {
        return scene.events().stream().filter(Change.class::isInstance).map(Change.class::cast);
    }
}
