package dev.ripplewing.cli;

import dev.ripplewing.Headless;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Change;
import dev.ripplewing.scene.Kind;
import dev.ripplewing.scene.Pointer;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Finds, before the first frame, the bad input that a timed change would bring in late. Each file is loaded by the
 * renderer itself, so whatever the renderer would refuse is refused now.
 */
final class DryRun {
    private DryRun() {}

    /**
     * Tries the changes up to {@code endSeconds}.
     *
     * @param draws whether the job saves pictures, and so needs the meshes and textures
     */
    static void check(Scene scene, double endSeconds, boolean draws, Function<Scene, Headless> open) {
        List<Change> trials = trials(scene, endSeconds);
        if (trials.isEmpty()) {
            return;
        }
        double twoTicks = 2 / scene.get(Settings.TICK_RATE);
        double now = 0;
        try (Headless renderer = open.apply(scene.withEvents(List.of()))) {
            for (Change trial : trials) {
                try {
                    renderer.add(new Change(now, trial.settings().copying(Settings.TICK_RATE, scene), false));
                    now += twoTicks;
                    renderer.advanceTo(now);
                    if (draws) {
                        renderer.picture(1, 1);
                    }
                } catch (BadInputException e) {
                    throw e.at("the change at " + trial.time() + " seconds");
                }
            }
        }
    }

    static boolean namesFiles(Scene scene) {
        return Settings.files().stream().anyMatch(setting -> scene.get(setting).isPresent());
    }

    /** All the settings at each time when a file may be loaded for the first time. */
    private static List<Change> trials(Scene scene, double endSeconds) {
        Map<Double, List<Change>> byTime = scene.changes().stream()
                .filter(change -> change.time() <= endSeconds)
                .collect(Collectors.groupingBy(Change::time, TreeMap::new, Collectors.toList()));
        Set<List<?>> tried = new HashSet<>(List.of(loadingKey(scene)));
        List<Change> trials = new ArrayList<>();
        Scene settings = scene;
        for (Map.Entry<Double, List<Change>> changes : byTime.entrySet()) {
            for (Change change : changes.getValue()) {
                settings = settings.with(change.settings());
            }
            if (namesFiles(settings) && tried.add(loadingKey(settings))) {
                trials.add(new Change(changes.getKey(), settings, false));
            }
        }
        return trials;
    }

    /** The settings that can decide which files are loaded: the files, the flags and the choices. */
    private static List<?> loadingKey(Scene scene) {
        return Settings.all().stream()
                .filter(setting -> Settings.files().contains(setting)
                        || setting.kind() instanceof Kind.Flag
                        || setting.kind() instanceof Kind.Choice)
                .filter(setting -> !setting.equals(Pointer.STATE))
                .map(scene::get)
                .toList();
    }
}
