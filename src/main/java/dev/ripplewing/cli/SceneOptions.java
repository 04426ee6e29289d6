package dev.ripplewing.cli;

import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.media.Footage;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.scene.InputFiles;
import dev.ripplewing.scene.Picture;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Setting;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.UnusedSettings;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that demo, render and bench share. */
final class SceneOptions {
    private static final Pattern SIZE = Pattern.compile("\\s*(\\d{1,9})\\s*[xX\u00D7]\\s*(\\d{1,9})\\s*");
    private static final Size DEFAULT_SIZE = new Size(1280, 720);

    static final class Presets implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Scene.PRESETS.iterator();
        }
    }

    @Option(
            names = "--scene",
            paramLabel = "FILE",
            completionCandidates = Presets.class,
            description = "A scene file, or a preset: ${COMPLETION-CANDIDATES}. The first is the default.")
    void setName(String given) {
        name = given;
        named = true;
    }

    String name = Scene.PRESETS.get(0);

    private boolean named;

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "Overrides a setting; repeatable. The command `settings` lists them.")
    List<String> assignments = new ArrayList<>();

    @Option(names = "--size", paramLabel = "WxH", description = "Frame size in pixels. Default: 1280x720.")
    @Nullable
    String size;

    @Option(names = "--device", paramLabel = "NAME", description = "A device's index, or part of its name.")
    @Nullable
    String device;

    @Option(
            names = "--validate",
            description = "Runs Khronos validation with synchronization checks. Any message fails the run.")
    boolean validate;

    Scene scene() {
        Scene scene = override(file().map(this::read).orElseGet(this::preset));
        // A preset's own keys are not the user's, and the renderer reports files.
        Scene given = Scene.PRESETS.contains(name) ? override(Scene.defaults()) : scene.withoutBase();
        List<Setting<?>> keys = Settings.all().stream()
                .filter(it -> given.has(it) && !Settings.files().contains(it))
                .toList();
        UnusedSettings.notices(scene, keys)
                .forEach(it -> System.getLogger("ripplewing").log(System.Logger.Level.WARNING, it));
        return scene;
    }

    private Scene preset() {
        return isLevelAlone() ? Scene.defaults() : Scene.preset(name);
    }

    /** The showcase's small pond would not suit a level, so a level that comes with no scene starts from the defaults. */
    boolean isLevelAlone() {
        return !named && assignments.stream().anyMatch(it -> it.strip().startsWith("level."));
    }

    /** Applies every {@code --set}. */
    Scene override(Scene base) {
        Scene scene = base;
        for (String assignment : assignments) {
            try {
                scene = scene.with(assignment);
            } catch (BadInputException e) {
                throw e.at("--set " + assignment);
            }
        }
        return turnsButterfliesOn(base) ? scene.with(Butterflies.ENABLED, true) : scene;
    }

    /** Setting any key of the table turns butterflies on, also in a preset that only has them ready. */
    private boolean turnsButterfliesOn(Scene base) {
        List<String> keys = assignments.stream()
                .map(String::strip)
                .filter(it -> it.startsWith("butterflies."))
                .toList();
        return !keys.isEmpty()
                && keys.stream().noneMatch(it -> it.startsWith(Butterflies.ENABLED.key()))
                && !base.get(Butterflies.ENABLED)
                && Scene.PRESETS.stream().map(Scene::preset).anyMatch(base::equals);
    }

    Size size() {
        return size == null ? DEFAULT_SIZE : size("--size", size);
    }

    static Size size(String flag, String text) {
        Matcher parts = SIZE.matcher(text);
        try {
            if (!parts.matches()) {
                throw new BadInputException("write a width and a height, such as 1920x1080");
            }
            return Size.ofFrame(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
        } catch (BadInputException e) {
            throw e.at(flag + " " + text);
        }
    }

    /** As {@link #size}, except that a scene's picture sets the default, scaled down to {@code maxSide}. */
    Size sizeFor(Scene scene, int maxSide) {
        if (size != null || scene.get(Picture.FILE).isEmpty()) {
            return size();
        }
        try (Footage footage = Footage.open(scene.get(Picture.FILE).orElseThrow(), 1, maxSide)) {
            Pixels picture = footage.frame(0).orElseThrow();
            return new Size(picture.width(), picture.height());
        }
    }

    Gpu.Options gpu() {
        return new Gpu.Options(device, validate);
    }

    /** The scene file, or empty for a preset. */
    Optional<Path> file() {
        try {
            return Scene.PRESETS.contains(name)
                    ? Optional.empty()
                    : Optional.of(InputFiles.workingFolder().resolve(name));
        } catch (InvalidPathException e) {
            throw BadInputException.of(e).at("--scene " + name);
        }
    }

    /** Every file that playing {@code scene} reads, the scene file too. */
    List<FileConflicts.Use> inputs(Scene scene) {
        return Stream.concat(
                        file().map(it -> new FileConflicts.Use("the scene file", it)).stream(),
                        SceneInputs.of(scene).stream())
                .toList();
    }

    private Scene read(Path file) {
        if (!Files.exists(file) && name.matches("\\w*")) {
            throw new BadInputException("--scene " + name + " is neither a file nor a preset. The presets are "
                    + String.join(", ", Scene.PRESETS));
        }
        return Scene.read(file);
    }
}
