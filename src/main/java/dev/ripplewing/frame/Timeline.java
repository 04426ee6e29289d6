package dev.ripplewing.frame;

import dev.ripplewing.ripple.SplatBatch;
import dev.ripplewing.scene.*;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.SplittableRandom;

/** What happens in each tick: the scene's events, those added live, rain and autoplay. Time only moves forward. */
final class Timeline {
    private final Queue<Queued> waiting =
            new PriorityQueue<>(Comparator.comparingDouble(Queued::time).thenComparingLong(Queued::order));
    private final List<Stroke> strokes = new ArrayList<>();
    private final List<Shockwave> shockwaves = new ArrayList<>();
    private long added;

    /** The order of arrival breaks ties, so that heights always sum in the same order. */
    private record Queued(Event event, long order) {
        double time() {
            return event.time();
        }
    }

    Timeline(Scene scene) {
        scene.events().forEach(this::add);
    }

    void add(Event event) {
        if (event instanceof Shockwave wave) {
            shockwaves.add(wave);
        } else {
            waiting.add(new Queued(event, added++));
        }
    }

    /** Adds a tick's splats to {@code batch}. */
    void play(Scene scene, long tick, SplatBatch batch) {
        double rate = scene.get(Settings.TICK_RATE);
        if (scene.get(Settings.AUTOPLAY)) {
            Autoplay.play(scene, tick, this::add);
        }
        while (!waiting.isEmpty() && Ticks.at(waiting.element().time(), rate) <= tick) {
            Event event = waiting.remove().event();
            if (event instanceof Drop drop) {
                batch.drop(drop.at().x(), drop.at().y(), drop.radius(), drop.height(), drop.shape());
            } else if (event instanceof Stroke stroke) {
                strokes.add(stroke);
            }
        }
        for (Stroke stroke : strokes) {
            double from = progress(stroke, tick, rate);
            double to = progress(stroke, tick + 1, rate);
            batch.furrow(
                    stroke.from().toward(stroke.to(), from),
                    stroke.from().toward(stroke.to(), to),
                    stroke.radius(),
                    stroke.height());
        }
        strokes.removeIf(stroke -> progress(stroke, tick + 1, rate) >= 1);
        batch.rain(scene, random(scene, tick, 0));
    }

    /** The shockwaves that have begun and not yet ended, oldest first. */
    List<Shockwave> shockwavesAt(double time, double lifetime) {
        shockwaves.removeIf(wave -> time - wave.time() >= lifetime);
        return shockwaves.isEmpty()
                ? List.of()
                : shockwaves.stream()
                        .filter(wave -> wave.time() <= time)
                        .sorted(Comparator.comparingDouble(Shockwave::time))
                        .toList();
    }

    /** Random numbers that depend on the seed, the tick and the purpose, and on nothing that happened before. */
    static SplittableRandom random(Scene scene, long tick, int purpose) {
        long stream = new SplittableRandom(((long) scene.get(Settings.SEED) << 8) + purpose).nextLong();
        return new SplittableRandom(new SplittableRandom(stream + tick).nextLong());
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
