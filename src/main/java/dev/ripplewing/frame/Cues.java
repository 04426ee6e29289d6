package dev.ripplewing.frame;

import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Change;
import dev.ripplewing.scene.Event;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Water;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/** A scene's timed changes of settings. A world plays up to each, and then takes it as it takes one from a user. */
final class Cues {
    private final List<Event> others = new ArrayList<>();
    private Deque<Change> waiting = new ArrayDeque<>();

    /** Refuses changes that would lead to settings that do not go together, before any has played. */
    Cues(Scene scene) {
        add(scene.events());
        Scene changed = scene;
        for (Change change : waiting) {
            changed = changed.with(change.settings());
            try {
                Water.check(changed);
            } catch (BadInputException e) {
                throw e.at("the [[change]] at " + change.time() + " s");
            }
        }
    }

    void add(Change change) {
        add(List.of(change));
    }

    /** Infinite if none is left. */
    double nextTime() {
        return waiting.isEmpty() ? Double.POSITIVE_INFINITY : waiting.element().time();
    }

    /** Applies the next change if its time has come, and returns whether it had. */
    boolean applyNext(World world) {
        double now = world.time();
        if (nextTime() > now) {
            return false;
        }
        Change change = waiting.remove();
        Scene changed = world.scene().with(change.settings());
        if (change.restart()) {
            Stream<Event> later = others.stream().filter(event -> event.time() >= now);
            world.restart(
                    changed.withEvents(Stream.concat(later, waiting.stream()).toList()));
            world.skipTo(now);
        }
        world.change(changed);
        return true;
    }

    private void add(List<? extends Event> events) {
        List<Change> changes = new ArrayList<>(waiting);
        for (Event event : events) {
            if (event instanceof Change change) {
                changes.add(change);
            } else {
                others.add(event);
            }
        }
        changes.sort(Comparator.comparingDouble(Change::time));
        waiting = new ArrayDeque<>(changes);
    }
}
