package dev.ripplewing.bench;

import dev.ripplewing.scene.*;
import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.scene.Distortion;
import dev.ripplewing.scene.Rain;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Shockwave;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The scenes of the standard and scaling suites. {@code chosen} applies the user's own settings to each. */
public final class Workloads {
    static final Scene STILL = Scene.defaults().with(Water.ENABLED, false).with(Water.GRID, new Size(64, 64));
    private static final Scene RAINY = Scene.defaults().with(Rain.RATE, 600.0).with(Rain.RADIUS, 0.004);

    private Workloads() {}

    public static List<Workload> standard(Size size, UnaryOperator<Scene> chosen) {
        return List.of(
                new Workload("ripples", chosen.apply(RAINY), size),
                new Workload("distortion", chosen.apply(withShockwaves(STILL, 4)), size),
                new Workload("butterflies", chosen.apply(STILL.with(Butterflies.COUNT, 20_000)), size),
                new Workload("classic", chosen.apply(Scene.preset("classic")), size),
                Workload.withEarlyShockwave("showcase", chosen.apply(Scene.preset("showcase")), size),
                Workload.withEarlyShockwave("swarm", chosen.apply(Scene.preset("swarm")), size),
                new Workload("storm", chosen.apply(storm()), size));
    }

    /** In each sweep, a step has four times the load of the one before. */
    public static List<List<Workload>> scaling(Size size, UnaryOperator<Scene> chosen) {
        Scene still = chosen.apply(STILL);
        Scene rainy = chosen.apply(RAINY.with(Water.GRID, new Size(512, 512)));
        return List.of(
                sweep(6, step -> {
                    Size grid = new Size(256 << step, 256 << step);
                    var point = new Workload.Point("grid", "cells", grid.area());
                    return new Workload("grid " + grid, rainy.with(Water.GRID, grid), size, point);
                }),
                counts(
                        "splats",
                        "drops a tick",
                        16,
                        7,
                        size,
                        it -> rainy.with(Rain.RATE, it * rainy.get(Settings.TICK_RATE))),
                counts("shockwaves", "shockwaves", 1, 5, size, it -> withShockwaves(still, it)),
                counts("butterflies", "butterflies", 1000, 6, size, it -> still.with(Butterflies.COUNT, it)),
                sweep(5, step -> {
                    Size frame = new Size(320 << step, 180 << step);
                    var point = new Workload.Point("resolution", "pixels", frame.area());
                    return new Workload("resolution " + frame, withShockwaves(rainy, 1), frame, point);
                }));
    }

    private static List<Workload> counts(
            String name, String unit, int first, int steps, Size size, IntFunction<Scene> scene) {
        return sweep(steps, step -> {
            int count = first << (2 * step);
            return new Workload(name + " " + count, scene.apply(count), size, new Workload.Point(name, unit, count));
        });
    }

    private static List<Workload> sweep(int steps, IntFunction<Workload> step) {
        return IntStream.range(0, steps).mapToObj(step).toList();
    }

    /** They expand slowly, so that every frame has them all. */
    private static Scene withShockwaves(Scene scene, int count) {
        SplittableRandom random = new SplittableRandom(1);
        return scene.with(Distortion.SPEED, 0.02)
                .with(Distortion.LIFETIME, 600.0)
                .plus(Stream.generate(() -> new Shockwave(0, anywhere(random)))
                        .limit(count)
                        .toList());
    }

    /** The garden in a downpour, with four shockwaves a second for a minute. */
    private static Scene storm() {
        SplittableRandom random = new SplittableRandom(1);
        return Scene.preset("showcase")
                .with(Water.GRID, new Size(1024, 1024))
                .with(Rain.RATE, 20_000.0)
                .with(Rain.RADIUS, 0.008)
                .with(Rain.HEIGHT, 0.0004)
                .with(Butterflies.COUNT, 2000)
                .plus(IntStream.range(0, 240)
                        .mapToObj(i -> new Shockwave(i / 4.0, anywhere(random)))
                        .toList());
    }

    static Vec2 anywhere(SplittableRandom random) {
        return new Vec2(random.nextDouble(0.1, 0.9), random.nextDouble(0.1, 0.9));
    }
}
