package dev.ripplewing.sim;

import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Change;
import dev.ripplewing.scene.InputFiles;
import dev.ripplewing.scene.Picture;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Setting;
import dev.ripplewing.scene.Settings;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The timed changes of settings that are still to come. It holds none that would lead to impossible settings. */
final class ChangeQueue {
    private final Consumer<Scene> check;
    private Deque<Change> waiting = new ArrayDeque<>();

    // The settings now, and after the last change that waits. They spare adding in order a pass over the queue.
    private Scene first;
    private Scene last;

    /** Takes a scene's changes. {@code check} throws for settings that do not go together. */
    ChangeQueue(Scene scene, Consumer<Scene> check) {
        this.check = check;
        first = scene;
        last = scene;
        replace(scene, scene.changes().stream());
    }

    /** {@code current} holds the settings as they are now. */
    @SuppressWarnings("ReferenceEquality") // comparing two scenes costs as much as checking again
    void add(Change change, Scene current) {
        checkFiles(change);
        if (current == first && (waiting.isEmpty() || waiting.getLast().time() <= change.time())) {
            last = checked(last, change);
            waiting.add(change);
        } else {
            replace(current, Stream.concat(waiting.stream(), Stream.of(change)));
        }
    }

    /** Infinite if none is left. */
    double nextTime() {
        return waiting.isEmpty() ? Double.POSITIVE_INFINITY : waiting.element().time();
    }

    ChangeQueue copy() {
        ChangeQueue copy = new ChangeQueue(first.withEvents(List.of()), check);
        copy.waiting.addAll(waiting);
        copy.last = last;
        return copy;
    }

    Change take() {
        return waiting.remove();
    }

    private void replace(Scene current, Stream<Change> changes) {
        List<Change> sorted =
                changes.sorted(Comparator.comparingDouble(Change::time)).toList();
        Scene changed = current;
        for (Change change : sorted) {
            changed = checked(changed, change);
        }
        waiting = new ArrayDeque<>(sorted);
        first = current;
        last = changed;
    }

    private Scene checked(Scene before, Change change) {
        Scene after = before.with(change.settings());
        try {
            check.accept(after);
        } catch (BadInputException e) {
            throw e.at("the [[change]] at " + change.time() + " s");
        }
        return after;
    }

    private static void checkFiles(Change change) {
        for (Setting<Optional<Path>> setting : Settings.files()) {
            change.settings()
                    .get(setting)
                    .filter(file -> !Picture.isVideo(file) && !Picture.isSequence(file))
                    .ifPresent(file -> InputFiles.read(file, 1 << 30));
        }
    }
}
