package dev.ripplewing.cli;

import dev.ripplewing.media.NumberedFiles;
import dev.ripplewing.mesh.ModelFile;
import dev.ripplewing.mesh.ObjFile;
import dev.ripplewing.scene.Body;
import dev.ripplewing.scene.Change;
import dev.ripplewing.scene.ImageDrop;
import dev.ripplewing.scene.Level;
import dev.ripplewing.scene.Mesh;
import dev.ripplewing.scene.Picture;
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

    /** Those of every file setting, at the start or in a timed change, a mesh's materials and textures, and the hulls. */
    static List<FileConflicts.Use> of(Scene scene) {
        List<FileConflicts.Use> inputs = new ArrayList<>();
        for (Setting<Optional<Path>> setting : Settings.files()) {
            List<Path> files = Stream.concat(
                            Stream.of(scene), scene.changes().stream().map(Change::settings))
                    .flatMap(settings -> settings.get(setting).stream())
                    .distinct()
                    .toList();
            for (Path file : files) {
                inputs.add(new FileConflicts.Use(setting.key(), file));
                if (setting.equals(Picture.FILE) && Picture.isSequence(file)) {
                    new NumberedFiles(file)
                            .existing()
                            .forEach(it -> inputs.add(new FileConflicts.Use(setting.key(), it)));
                } else if (setting.equals(Mesh.FILE)) {
                    ObjFile.files(file).forEach(it -> inputs.add(new FileConflicts.Use("the mesh's file", it)));
                } else if (setting.equals(Level.FILE)) {
                    ModelFile.files(file).forEach(it -> inputs.add(new FileConflicts.Use("the level's file", it)));
                }
            }
        }
        scene.events().stream()
                .flatMap(event -> event instanceof ImageDrop drop ? Stream.of(drop.image()) : Stream.empty())
                .distinct()
                .forEach(file -> inputs.add(new FileConflicts.Use("drop.image", file)));
        hulls(scene)
                .flatMap(file -> ModelFile.isGltf(file) ? ModelFile.files(file).stream() : Stream.of(file))
                .forEach(file -> inputs.add(new FileConflicts.Use("body.mesh", file)));
        return inputs;
    }

    /** The meshes of its bodies. */
    private static Stream<Path> hulls(Scene scene) {
        return scene.objects().stream()
                .flatMap(object -> object instanceof Body body && body.shape() instanceof Body.Hull hull
                        ? Stream.of(hull.mesh())
                        : Stream.empty())
                .distinct();
    }
}
