package dev.ripplewing.bench;

import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.scene.Helm;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.sim.World;
import java.util.EnumSet;
import java.util.List;
import java.util.function.DoubleSupplier;

/** Times a tick of the harbour's water while the grid follows a point, beside one while it stands still. */
final class MovingGrid {
    private static final int ROUNDS = 5;
    private static final double METRES_A_SECOND = 3;

    /** So that a round holds two moves of the grid. */
    private static final double SECONDS_A_ROUND = 7 / METRES_A_SECOND;

    private MovingGrid() {}

    static Ratio measure(Gpu gpu, int side) {
        Scene scene = Scene.preset("harbour")
                .with(Water.GRID, new Size(side, side))
                .with(Helm.BODY, 0)
                .with(Settings.AUTOPLAY, false);
        List<List<Double>> millis = Ratio.interleave(ROUNDS, timer(gpu, scene, METRES_A_SECOND), timer(gpu, scene, 0));
        return new Ratio(
                "harbour tick " + scene.get(Water.GRID) + ", following at 3 m/s",
                millis.get(0),
                "standing",
                millis.get(1),
                1.1);
    }

    private static DoubleSupplier timer(Gpu gpu, Scene scene, double speed) {
        World world = new World(gpu.owner(), scene, EnumSet.of(World.Part.RIPPLES));
        gpu.run(cmd -> world.advance(cmd, 0.1, Long.MAX_VALUE));
        int ticks = (int) Math.round(SECONDS_A_ROUND * world.clock().rate());
        return () -> Stopwatch.millis(gpu, cmd -> {
                    for (int tick = 0; tick < ticks; tick++) {
                        // Round a circle, so that the bodies stay on the grid.
                        double angle = speed * world.time() / 10;
                        world.follow(new Vec2(10 * Math.sin(angle), 10 * Math.cos(angle) - 10));
                        world.advance(cmd, world.time() + 1 / world.clock().rate(), Long.MAX_VALUE);
                    }
                })
                / ticks;
    }
}
