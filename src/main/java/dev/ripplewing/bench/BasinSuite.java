package dev.ripplewing.bench;

import dev.ripplewing.basin.Basin;
import dev.ripplewing.basin.BasinPipelines;
import dev.ripplewing.basin.BasinSpec;
import dev.ripplewing.basin.Bed;
import dev.ripplewing.basin.Forcing;
import dev.ripplewing.basin.Liquid;
import dev.ripplewing.body.Attitude;
import dev.ripplewing.body.Bodies;
import dev.ripplewing.body.BodySpec;
import dev.ripplewing.body.Pond;
import dev.ripplewing.body.Shape;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.scene.Obstacle;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** Times a sub-step of the basin solver beside its baselines, on random waves in a pond with posts. */
public final class BasinSuite {
    private static final int ROUNDS = 7;

    /** The default pond: a metre wide and 5 cm deep. */
    private static final Vec2 POND = new Vec2(1, 1);

    private static final double DEPTH = 0.05;

    /** No viscosity, which would soon leave only zeros to time. */
    private static final Liquid WATER = new Liquid(9.81, 7.3e-5, 0);

    /** Short enough for one sub-step a tick on every grid. */
    private static final double TICK_SECONDS = 1e-4;

    private static final int POSTS = 12;

    /** The bodies are read back once a frame, which at 1024² and 60 frames a second holds about this many sub-steps. */
    private static final int STEPS_A_FRAME = 16;

    /** How large a load the device can take. {@code ticks} are timed at once. */
    record Load(int side, int bodies, int ticks) {}

    private final Gpu gpu;
    private final Load load;
    private final BasinPipelines pipelines;

    private BasinSuite(Gpu gpu, Load load) {
        this.gpu = gpu;
        this.load = load;
        pipelines = new BasinPipelines(gpu.owner(), gpu.device());
    }

    public static Result run(Gpu gpu) {
        return run(gpu, gpu.device().facts().software() ? new Load(256, 62, 4) : new Load(1024, 1000, 64));
    }

    static Result run(Gpu gpu, Load load) {
        return new RatioSuite.Ratios(new BasinSuite(gpu, load).measure());
    }

    private List<Ratio> measure() {
        Size grid = new Size(load.side(), load.side());
        Size doubled = new Size(2 * load.side(), 2 * load.side());
        List<List<Double>> millis = Ratio.interleave(
                ROUNDS,
                timer(wavy(grid), null),
                spectral(grid),
                timer(wavy(doubled), null),
                timer(wavy(grid), bodies(grid)),
                timer(basin(grid), null));
        List<Double> step = millis.get(0);
        String name = "basin step " + grid;
        return List.of(
                new Ratio(name, step, "physical tick", millis.get(1), 2),
                new Ratio("basin step " + doubled, millis.get(2), "step " + grid, step, 4.4),
                new Ratio(name + " with " + load.bodies() + " bodies", millis.get(3), "no bodies", step, 1.5),
                new Ratio(name + " in calm water", millis.get(4), "waves", step, 0.1),
                MovingGrid.measure(gpu, load.side() / 2));
    }

    private DoubleSupplier timer(Basin basin, @Nullable Bodies bodies) {
        var forcing = new Forcing(0, false, List.of(), bodies);
        Consumer<Commands> ticks = cmd -> {
            for (int tick = 1; tick <= load.ticks(); tick++) {
                basin.tick(cmd, forcing);
                if (bodies != null && tick % STEPS_A_FRAME == 0) {
                    bodies.readBack(cmd, readings -> {});
                }
            }
        };
        return () -> Stopwatch.millis(gpu, ticks) / load.ticks() / basin.subSteps();
    }

    private DoubleSupplier spectral(Size grid) {
        Scene scene = Scene.defaults().with(Water.GRID, grid);
        Consumer<Commands> ticks = PhysicalSuite.ticks(gpu, scene).apply(load.ticks());
        return () -> Stopwatch.millis(gpu, ticks) / load.ticks();
    }

    private Basin basin(Size grid) {
        var random = new SplittableRandom(1);
        Map<Integer, Obstacle.Shape> posts = new TreeMap<>();
        for (int i = 0; i < POSTS; i++) {
            posts.put(i, new Obstacle.Circle(Workloads.anywhere(random), 0.02));
        }
        return Stopwatch.prepare(gpu, cmd -> {
            var spec = new BasinSpec(grid, POND, Bed.flat(DEPTH), WATER, false, TICK_SECONDS);
            Basin basin = new Basin(gpu.owner(), cmd, spec, pipelines);
            basin.setObstacles(cmd, posts);
            return basin;
        });
    }

    private Basin wavy(Size grid) {
        Basin basin = basin(grid);
        var random = new SplittableRandom(2);
        gpu.run(cmd -> {
            Image noise = new Image(gpu.owner(), cmd.device(), basin.height().spec());
            Transfers.upload(cmd, noise, bytes -> random.doubles(grid.area(), -1e-4, 1e-4)
                    .forEach(metres -> bytes.putFloat((float) metres)));
            basin.load(cmd, noise, null, 0);
        });
        return basin;
    }

    /** Boxes of 12 by 8 cells, in rows. */
    private Bodies bodies(Size grid) {
        Pond pond = new Pond(POND, grid, WATER.gravity(), 1000);
        Bodies bodies = Stopwatch.prepare(gpu, cmd -> new Bodies(gpu.owner(), cmd, pond));
        double cell = POND.x() / grid.width();
        var box = new BodySpec(Shape.box(12 * cell, 4 * cell, 8 * cell), 500);
        int across = (int) Math.ceil(Math.sqrt(load.bodies()));
        for (int i = 0; i < load.bodies(); i++) {
            int row = i / across;
            Vec2 at = new Vec2((i % across + 0.5) / across, (row + 0.5) / across).fromCentre(POND);
            bodies.add(box, box.afloat(pond, at.x(), at.y(), Attitude.UPRIGHT));
        }
        return bodies;
    }
}
