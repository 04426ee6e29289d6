package dev.ripplewing.demo;

import dev.ripplewing.media.OutputFiles;
import dev.ripplewing.overlay.Notices;
import dev.ripplewing.scene.Body;
import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.scene.Change;
import dev.ripplewing.scene.Event;
import dev.ripplewing.scene.Pointer;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.SceneObject;
import dev.ripplewing.scene.Setting;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Span;
import dev.ripplewing.scene.Ticks;
import dev.ripplewing.scene.Water;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What has happened in the window, as a scene that plays it again. It does not listen to keys or sliders: it compares
 * the settings of each frame with those that a replay would have by then, so nothing can go unnoticed.
 */
final class Recording {
    /** Leaves room for the settings and the last frame's events. */
    private static final int MOST_BYTES = Scene.MAX_FILE_BYTES - (1 << 20);

    private static final int NONE = -1;

    private final Path file;
    private final List<Event> events = new ArrayList<>();
    private final List<SceneObject> objects = new ArrayList<>();
    private long bytes;

    /** The settings at the top of the file. Null until a frame has been drawn. */
    private @Nullable Scene first;

    private Scene replayed = Scene.defaults();
    private double seconds;

    /** Where the events of a scene begin that has been started and not yet drawn. */
    private int starting = NONE;

    /** The last change, if it did nothing but move the pointer. */
    private @Nullable Change lastPointerMove;

    Recording(Path file) {
        this.file = file;
    }

    /** A scene starts over at {@code time}, with these events. Those still to come of the one before never will. */
    void start(double time, List<Event> coming) {
        if (starting != NONE) {
            events.subList(starting, events.size()).clear();
        }
        events.removeIf(event -> event instanceof Change ? event.time() > time : event.time() >= time);
        starting = events.size();
        lastPointerMove = null;
        coming.forEach(this::add);
    }

    /** A scene that had these objects ends at {@code time}. Those that were still to come never will. */
    void endObjects(double time, List<SceneObject> had) {
        for (SceneObject object : had) {
            Span span = object.span();
            if (span.time() < time) {
                objects.add(object.during(new Span(span.time(), Math.min(span.duration(), time - span.time()))));
            }
        }
    }

    void add(Event event) {
        insert(events.size(), event);
    }

    /** From {@code time} on, the settings are these. */
    void recordState(double time, Scene settings) {
        seconds = time;
        if (first == null) {
            first = pinned(settings);
            replayed = first;
        } else {
            Change change = Change.between(time, replayed, settings, starting != NONE);
            if (!change.isEmpty()) {
                dropEarlierPointerMove(change, settings.get(Settings.TICK_RATE));
                insert(change.restart() ? starting : events.size(), change);
                replayed = replayed.with(change.settings());
            }
        }
        starting = NONE;
    }

    boolean isFull() {
        return bytes > MOST_BYTES;
    }

    /** Leaves the file alone if nothing was drawn. The last event hands the pointer back, and so marks the end. */
    void save(List<SceneObject> lastObjects, Notices notices) {
        if (first == null) {
            return;
        }
        add(new Change(seconds, Scene.defaults().with(Pointer.STATE, Pointer.State.LIVE), false));
        events.sort(Comparator.comparingDouble(Event::time));
        events.replaceAll(event ->
                event instanceof Change it ? new Change(it.time(), portable(it.settings()), it.restart()) : event);
        objects.addAll(lastObjects);
        objects.replaceAll(this::portable);
        OutputFiles.writeText(
                file,
                "# A recording of " + seconds + " seconds.\n"
                        + portable(first)
                                .withEvents(events)
                                .withObjects(objects)
                                .toToml());
        notices.result("Wrote " + file.toAbsolutePath());
    }

    /** A fast display shows several frames in a tick, and only ticks heed the pointer. */
    private void dropEarlierPointerMove(Change change, double rate) {
        boolean movesPointerOnly =
                !change.restart() && change.settings().equals(Scene.defaults().copying(Pointer.AT, change.settings()));
        if (movesPointerOnly
                && lastPointerMove != null
                && Ticks.at(lastPointerMove.time(), rate) == Ticks.at(change.time(), rate)) {
            events.remove(events.lastIndexOf(lastPointerMove));
            bytes -= bytes(lastPointerMove);
        }
        lastPointerMove = movesPointerOnly ? change : null;
    }

    private void insert(int index, Event event) {
        events.add(index, event);
        bytes += bytes(event);
    }

    private static int bytes(Event event) {
        return Scene.defaults().plus(event).toToml().length();
    }

    /** Files in the recording's own folder are named from there, so that the folder can move to another machine. */
    private Scene portable(Scene settings) {
        Path folder = folder();
        Scene portable = settings;
        for (Setting<Optional<Path>> setting : Settings.files()) {
            Optional<Path> inside = settings.get(setting).filter(named -> named.startsWith(folder));
            if (inside.isPresent()) {
                portable = portable.with(setting, inside.map(folder::relativize));
            }
        }
        return portable;
    }

    private SceneObject portable(SceneObject object) {
        if (object instanceof Body body
                && body.shape() instanceof Body.Hull hull
                && hull.mesh().startsWith(folder())) {
            var shape = new Body.Hull(folder().relativize(hull.mesh()), hull.size());
            return new Body(body.name(), shape, body.density(), body.start(), body.tow(), body.span());
        }
        return object;
    }

    private Path folder() {
        return file.toAbsolutePath().normalize().resolveSibling("");
    }

    /** Spells out what a demo on a software driver would otherwise lower, and the solver, which later objects would decide. */
    private static Scene pinned(Scene settings) {
        Scene pinned = settings.copying(Butterflies.ENABLED, settings).copying(Water.SOLVER, settings);
        for (Setting<?> setting : SoftwareDefaults.LOWERED) {
            pinned = pinned.copying(setting, settings);
        }
        return pinned;
    }
}
