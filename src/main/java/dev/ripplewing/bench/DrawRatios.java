package dev.ripplewing.bench;

import dev.ripplewing.butterfly.BareFlock;
import dev.ripplewing.butterfly.Flock;
import dev.ripplewing.butterfly.Surroundings;
import dev.ripplewing.butterfly.Wings;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.render.Renderer;
import dev.ripplewing.render.ToneMapping;
import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.scene.Distortion;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Shockwave;
import dev.ripplewing.scene.Size;
import dev.ripplewing.sim.World;
import dev.ripplewing.view.DrawContext;
import dev.ripplewing.view.HdrTarget;
import dev.ripplewing.view.ViewBlock;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** What butterflies cost beyond their triangles, and what many shockwaves cost beyond one. */
final class DrawRatios {
    private static final int ROUNDS = 9;
    private static final int WAVES = 32;
    private static final int ALONE_EVERY = 8;

    /** A few pixels. Larger wings would hide the cost of simulating and flapping behind that of filling them. */
    private static final double WINGSPAN = 0.003;

    private final Gpu gpu;
    private final Size frame;

    DrawRatios(Gpu gpu, Size frame) {
        this.gpu = gpu;
        this.frame = frame;
    }

    Ratio butterflies(int count) {
        Scene scene = Scene.defaults().with(Butterflies.COUNT, count).with(Butterflies.WINGSPAN, WINGSPAN);
        var calm = new Surroundings(0, List.of(), null, List.of());
        try (Owner owner = new Owner()) {
            Target target = new HdrTarget(owner, gpu.device(), ToneMapping.target(gpu.device(), scene, frame)).target();
            Function<Commands, DrawContext> context =
                    cmd -> new DrawContext(scene, 0, 0, cmd.uniform(ViewBlock.of(scene, frame)), target);
            Flock flock = Stopwatch.prepare(gpu, cmd -> new Flock(owner, cmd, scene, calm));
            Wings wings = Stopwatch.prepare(gpu, cmd -> Wings.of(owner, cmd, scene, target.formats()));
            BareFlock bare = Stopwatch.prepare(gpu, cmd -> new BareFlock(owner, cmd, context.apply(cmd), flock));
            List<List<Double>> millis = Ratio.interleave(
                    ROUNDS,
                    () -> Stopwatch.millis(gpu, cmd -> {
                        flock.tick(cmd, scene, calm);
                        wings.draw(cmd, context.apply(cmd), flock, Target.Start.CLEAR);
                    }),
                    () -> Stopwatch.millis(gpu, bare::draw));
            return new Ratio(
                    count + " butterflies, simulated and drawn", millis.get(0), "bare draw", millis.get(1), 1.5);
        }
    }

    /** Their ages are spread evenly over a lifetime, as if they came at a steady rate. Some are then timed alone. */
    Ratio shockwaves() {
        double lifetime = Workloads.STILL.get(Distortion.LIFETIME);
        SplittableRandom random = new SplittableRandom(1);
        List<Shockwave> waves = IntStream.range(0, WAVES)
                .mapToObj(i -> new Shockwave(lifetime * (i + 0.5) / WAVES, Workloads.anywhere(random)))
                .toList();
        try (Owner owner = new Owner()) {
            World world = new World(owner, Workloads.STILL);
            Renderer renderer = new Renderer(owner);
            ToDoubleFunction<List<Shockwave>> distortion = live -> {
                world.restart(Workloads.STILL.plus(live));
                world.skipTo(lifetime);
                return Stopwatch.passMillis(gpu, "distortion", cmd -> renderer.draw(cmd, world, frame));
            };
            List<List<Double>> millis =
                    Ratio.interleave(ROUNDS, () -> distortion.applyAsDouble(waves), () -> IntStream.iterate(
                                    ALONE_EVERY / 2, i -> i < WAVES, i -> i + ALONE_EVERY)
                            .mapToDouble(i -> distortion.applyAsDouble(List.of(waves.get(i))))
                            .average()
                            .orElseThrow());
            return new Ratio(WAVES + " shockwaves", millis.get(0), "one shockwave", millis.get(1), 3);
        }
    }
}
