package dev.ripplewing.sim;

import dev.ripplewing.scene.Distortion;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Shockwave;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The shockwaves as they play. Each follows from its age, so they have no state on the GPU. */
public final class ShockwaveSimulation {
    private final Clock clock;
    private final EventQueue events;

    /** The settings, and so the camera, that a live wave began under, if they have changed since. */
    private final Map<Shockwave, Scene> origins = new HashMap<>();

    private Scene scene;

    // In a loop: the waves that were live at its end, and its length.
    private List<Shockwave> carried = List.of();
    private double loopSeconds;

    ShockwaveSimulation(Clock clock, EventQueue events, Scene scene) {
        this.clock = clock;
        this.events = events;
        this.scene = scene;
    }

    /** Those that show now, oldest first. */
    public List<Shockwave> live() {
        List<Shockwave> live = liveAt(clock.time());
        return carried.isEmpty()
                ? live
                : Stream.concat(
                                carried.stream()
                                        .filter(it ->
                                                it.time() > clock.time() && age(it) < scene.get(Distortion.LIFETIME)),
                                live.stream())
                        .toList();
    }

    /** Seconds since a live wave began. */
    public double age(Shockwave wave) {
        return clock.time() - wave.time() + (wave.time() > clock.time() ? loopSeconds : 0);
    }

    /** At the end of a loop, before the clock goes back to {@code from}. */
    void carryOver(double seconds, double from) {
        carried = live().stream()
                .filter(it -> it.time() >= from && it.time() < clock.time())
                .toList();
        loopSeconds = seconds;
    }

    /** The settings that a live wave began under. */
    public Scene origin(Shockwave wave) {
        return origins.getOrDefault(wave, scene);
    }

    List<Shockwave> liveAt(double time) {
        List<Shockwave> live = events.shockwavesAt(time, scene.get(Distortion.LIFETIME));
        return scene.get(Distortion.ENABLED) ? live : List.of();
    }

    void change(Scene settings) {
        List<Shockwave> live = events.shockwavesAt(clock.time(), scene.get(Distortion.LIFETIME));
        origins.keySet().retainAll(live);
        live.forEach(wave -> origins.putIfAbsent(wave, scene));
        scene = settings;
    }

    void restart() {
        origins.clear();
    }
}
