package dev.ripplewing.bench;

import dev.ripplewing.butterfly.BaselineDraw;
import dev.ripplewing.butterfly.Flock;
import dev.ripplewing.butterfly.FlockParameters;
import dev.ripplewing.butterfly.Surroundings;
import dev.ripplewing.butterfly.Wings;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.render.Cameras;
import dev.ripplewing.render.Renderer;
import dev.ripplewing.render.ToneMapping;
import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.scene.Distortion;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Shockwave;
import dev.ripplewing.scene.Size;
import dev.ripplewing.sim.FlockSettings;
import dev.ripplewing.sim.World;
import dev.ripplewing.view.DrawContext;
import dev.ripplewing.view.HdrTarget;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** What butterflies cost beyond their triangles, and what many shockwaves cost beyond one. */
final class DrawRatios {
    private static final int ROUNDS = 9;
    private static final int WAVES = 32;
    private static final int MANY_WAVES = 256;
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
        FlockParameters parameters = FlockSettings.parameters(scene);
        var calm = new Surroundings(0, List.of(), null, List.of());
        try (Owner owner = new Owner()) {
            Target target = new HdrTarget(owner, gpu.device(), ToneMapping.target(gpu.device(), scene, frame)).target();
            World world = new World(owner, scene);
            Function<Commands, DrawContext> context =
                    cmd -> Renderer.context(cmd, world, Cameras.view(scene, frame), target);
            Flock flock =
                    Stopwatch.prepare(gpu, cmd -> new Flock(owner, cmd, FlockSettings.spec(scene), parameters, calm));
            var spec = new Wings.Spec(flock.kind(), Optional.empty(), target.formats());
            Wings wings = Stopwatch.prepare(gpu, cmd -> Wings.of(owner, cmd, spec));
            BaselineDraw baseline =
                    Stopwatch.prepare(gpu, cmd -> new BaselineDraw(owner, cmd, context.apply(cmd), flock, parameters));
            List<List<Double>> millis = Ratio.interleave(
                    ROUNDS,
                    () -> Stopwatch.millis(gpu, cmd -> {
                        flock.tick(cmd, 0, parameters, calm);
                        wings.draw(cmd, context.apply(cmd), flock, parameters, Target.Start.CLEAR);
                    }),
                    () -> Stopwatch.millis(gpu, baseline::draw));
            return new Ratio(
                    count + " butterflies, simulated and drawn", millis.get(0), "bare draw", millis.get(1), 1.5);
        }
    }

    /**
     * Whether the cost follows the area that the rings cover. Eight times as many waves cover eight times the area, or
     * about the same area if they are an eighth as wide.
     */
    List<Ratio> shockwaves() {
        Scene still = Workloads.STILL;
        double factor = (double) MANY_WAVES / WAVES;
        List<Shockwave> waves = steadyWaves(WAVES);
        Scene some = still.plus(waves);
        Scene many = still.plus(steadyWaves(MANY_WAVES));
        Scene thin = many.with(Distortion.WIDTH, still.get(Distortion.WIDTH) / factor);
        List<Scene> singles = IntStream.iterate(ALONE_EVERY / 2, i -> i < WAVES, i -> i + ALONE_EVERY)
                .mapToObj(i -> still.plus(waves.get(i)))
                .toList();
        try (Owner owner = new Owner()) {
            World world = new World(owner, still);
            Renderer renderer = new Renderer(owner);
            ToDoubleFunction<Scene> distortion = scene -> {
                world.restart(scene);
                world.skipTo(scene.get(Distortion.LIFETIME));
                return Stopwatch.passMillis(gpu, "distortion", cmd -> renderer.drawNext(cmd, world, frame));
            };
            List<List<Double>> millis = Ratio.interleave(
                    ROUNDS,
                    () -> singles.stream().mapToDouble(distortion).average().orElseThrow(),
                    () -> distortion.applyAsDouble(some),
                    () -> distortion.applyAsDouble(many),
                    () -> distortion.applyAsDouble(thin));
            String someName = WAVES + " shockwaves";
            return List.of(
                    new Ratio(someName, millis.get(1), "one shockwave", millis.get(0), 2),
                    new Ratio(MANY_WAVES + " shockwaves", millis.get(2), someName, millis.get(1), factor),
                    new Ratio(MANY_WAVES + " thin shockwaves", millis.get(3), someName, millis.get(1), 2));
        }
    }

    /** Their ages are spread evenly over a lifetime, as if they came at a steady rate. */
    private static List<Shockwave> steadyWaves(int count) {
        double lifetime = Workloads.STILL.get(Distortion.LIFETIME);
        SplittableRandom random = new SplittableRandom(1);
        return IntStream.range(0, count)
                .mapToObj(i -> new Shockwave(lifetime * (i + 0.5) / count, Workloads.anywhere(random)))
                .toList();
    }
}
