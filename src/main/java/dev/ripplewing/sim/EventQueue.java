package dev.ripplewing.sim;

import dev.ripplewing.ripple.DropShape;
import dev.ripplewing.ripple.SplatBatch;
import dev.ripplewing.scene.Change;
import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.Event;
import dev.ripplewing.scene.ImageDrop;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Shockwave;
import dev.ripplewing.scene.Stroke;
import dev.ripplewing.scene.Ticks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Everything that is still to happen: the scene's events, those added since, autoplay and rain. */
final class EventQueue {
    /** The order of arrival breaks ties, so that heights always sum in the same order. */
    private record Queued(Event event, long order, boolean fromAutoplay) {
        static final Comparator<Queued> BY_TIME =
                Comparator.comparingDouble(Queued::time).thenComparingLong(Queued::order);

        double time() {
            return event.time();
        }
    }

    // Splats wait for their tick; shockwaves and changes happen between ticks.
    private final Queue<Queued> splats = new PriorityQueue<>(Queued.BY_TIME);
    private final Queue<Queued> shockwaves = new PriorityQueue<>(Queued.BY_TIME);
    private ChangeQueue changes = new ChangeQueue(Scene.defaults(), settings -> {});

    private final List<Stroke> liveStrokes = new ArrayList<>();
    private final List<Shockwave> liveShockwaves = new ArrayList<>();
    private final Consumer<Event> started;
    private long added;

    /** {@code started} hears of each drop, stroke and shockwave as it starts, except autoplay's. */
    EventQueue(Consumer<Event> started) {
        this.started = started;
    }

    /** Starts over with a scene's events. {@code check} throws for settings that do not go together. */
    void replace(Scene scene, Consumer<Scene> check) {
        changes = new ChangeQueue(scene, check);
        scene.events().stream()
                .flatMap(event -> event instanceof ImageDrop drop ? Stream.of(drop.image()) : Stream.empty())
                .distinct()
                .forEach(DropShape::read); // so that a bad picture is refused before the first tick
        keepFrom(Double.POSITIVE_INFINITY);
        scene.events().stream().filter(event -> !(event instanceof Change)).forEach(event -> queue(event, false));
    }

    /** Takes over what is still to happen in another queue. */
    void copy(EventQueue other) {
        splats.clear();
        splats.addAll(other.splats);
        shockwaves.clear();
        shockwaves.addAll(other.shockwaves);
        changes = other.changes.copy();
        liveStrokes.clear();
        liveStrokes.addAll(other.liveStrokes);
        liveShockwaves.clear();
        added = other.added;
    }

    /** Ends what is under way, and forgets what was due before {@code time} and what autoplay had planned. */
    void keepFrom(double time) {
        Predicate<Queued> gone = queued -> queued.fromAutoplay() || queued.time() < time;
        splats.removeIf(gone);
        shockwaves.removeIf(gone);
        liveStrokes.clear();
        liveShockwaves.removeIf(wave -> wave.time() < time);
    }

    /** {@code current} holds the settings as they are now. */
    void add(Event event, Scene current) {
        if (event instanceof Change change) {
            changes.add(change, current);
        } else {
            queue(event, false);
        }
    }

    /** Infinite if no change is left. */
    double nextChangeTime() {
        return changes.nextTime();
    }

    Change takeChange() {
        return changes.take();
    }

    /** Adds a tick's splats to {@code batch}. */
    void play(Scene scene, long tick, SplatBatch batch) {
        double rate = scene.get(Settings.TICK_RATE);
        if (scene.get(Settings.AUTOPLAY)) {
            Autoplay.play(scene, tick, event -> queue(event, true));
        }
        while (!splats.isEmpty() && Ticks.at(splats.element().time(), rate) <= tick) {
            Event event = start(splats);
            if (event instanceof Drop drop) {
                batch.drop(drop.at().x(), drop.at().y(), drop.radius(), drop.height(), drop.shape());
            } else if (event instanceof ImageDrop drop) {
                batch.drop(drop);
            } else {
                liveStrokes.add((Stroke) event);
            }
        }
        for (Stroke stroke : liveStrokes) {
            double from = progress(stroke, tick, rate);
            double to = progress(stroke, tick + 1, rate);
            batch.strokeSegment(
                    stroke.from().toward(stroke.to(), from),
                    stroke.from().toward(stroke.to(), to),
                    stroke.radius(),
                    stroke.height());
        }
        liveStrokes.removeIf(stroke -> progress(stroke, tick + 1, rate) >= 1);
        batch.rain(RippleSettings.rain(scene), random(scene, tick, 0));
    }

    /** The shockwaves that have begun and not yet ended, oldest first. Those that have ended are forgotten. */
    List<Shockwave> shockwavesAt(double time, double lifetime) {
        while (!shockwaves.isEmpty() && shockwaves.element().time() <= time) {
            liveShockwaves.add((Shockwave) start(shockwaves));
        }
        liveShockwaves.removeIf(wave -> time - wave.time() >= lifetime);
        return liveShockwaves.isEmpty()
                ? List.of()
                : liveShockwaves.stream()
                        .filter(wave -> wave.time() <= time)
                        .sorted(Comparator.comparingDouble(Shockwave::time))
                        .toList();
    }

    /** Random numbers that depend on the seed, the tick and the purpose, and on nothing that happened before. */
    static SplittableRandom random(Scene scene, long tick, int purpose) {
        long stream = new SplittableRandom(((long) scene.get(Settings.SEED) << 8) + purpose).nextLong();
        return new SplittableRandom(new SplittableRandom(stream + tick).nextLong());
    }

    private void queue(Event event, boolean fromAutoplay) {
        (event instanceof Shockwave ? shockwaves : splats).add(new Queued(event, added++, fromAutoplay));
    }

    private Event start(Queue<Queued> queue) {
        Queued next = queue.remove();
        if (!next.fromAutoplay()) {
            started.accept(next.event());
        }
        return next.event();
    }

    /** The share of a stroke that is done when {@code tick} starts. */
    private static double progress(Stroke stroke, long tick, double rate) {
        if (tick <= Ticks.at(stroke.time(), rate)) {
            return 0;
        }
        double elapsed = tick / rate - stroke.time();
        return elapsed >= stroke.duration() ? 1 : elapsed / stroke.duration();
    }
}
