package dev.ripplewing.ripple;

import dev.ripplewing.scene.*;
import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.Event;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;

/** The classic solver with reflecting edges, on the CPU and in doubles, straight from its definition. */
final class ClassicReference {
    private final Scene scene;
    private final int width;
    private final int height;
    private double[] now;
    private double[] before;

    private ClassicReference(Scene scene) {
        this.scene = scene;
        width = scene.get(Water.GRID).width();
        height = scene.get(Water.GRID).height();
        now = new double[width * height];
        before = new double[width * height];
    }

    /** The heights after some ticks, row by row. */
    static double[] play(Scene scene, int ticks) {
        ClassicReference pond = new ClassicReference(scene);
        for (int tick = 0; tick < ticks; tick++) {
            for (Event event : scene.events()) {
                if (Math.floor(event.time() * scene.get(Settings.TICK_RATE) + 1e-6) == tick) {
                    pond.add((Drop) event);
                }
            }
            for (int step = 0; step < scene.get(Water.STEPS_PER_TICK); step++) {
                pond.step();
            }
        }
        return pond.now;
    }

    private void add(Drop drop) {
        Vec2 metres = scene.get(Water.SIZE);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                double radii = Math.hypot(
                                ((x + 0.5) / width - drop.at().x()) * metres.x(),
                                ((y + 0.5) / height - drop.at().y()) * metres.y())
                        / drop.radius();
                double profile =
                        switch (drop.shape()) {
                            case CONE -> Math.max(0, 1 - radii);
                            case GAUSSIAN -> Math.exp(-radii * radii);
                            case CRATER -> (radii * radii - 1) * Math.exp(-radii * radii);
                        };
                now[y * width + x] += drop.height() * profile;
            }
        }
    }

    private void step() {
        double damping = scene.get(Water.DAMPING);
        double[] next = new double[now.length];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                double neighbours = at(x - 1, y) + at(x + 1, y) + at(x, y - 1) + at(x, y + 1);
                next[y * width + x] = damping * (0.5 * neighbours - before[y * width + x]);
            }
        }
        before = now;
        now = next;
    }

    private double at(int x, int y) {
        return now[Math.max(0, Math.min(height - 1, y)) * width + Math.max(0, Math.min(width - 1, x))];
    }
}
