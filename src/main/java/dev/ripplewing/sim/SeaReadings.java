package dev.ripplewing.sim;

import dev.ripplewing.basin.Sea;
import dev.ripplewing.basin.WaterProbe;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Adds the wind's waves and the current to what the GPU has read of a solver's water.
 *
 * @param centre of the grid, in the world
 * @param depth metres, where the solver knows of none
 */
record SeaReadings(Scene scene, Sea sea, Vec2 centre, double time, double depth, List<Vec2> points) {
    private static final Vec2 ZERO = new Vec2(0, 0);

    List<WaterProbe.Reading> addTo(List<WaterProbe.Reading> readings) {
        return IntStream.range(0, readings.size())
                .mapToObj(i -> addTo(readings.get(i), points.get(i)))
                .toList();
    }

    private WaterProbe.Reading addTo(WaterProbe.Reading read, Vec2 point) {
        boolean beyond = Water.isOpen(scene) && Math.max(Math.abs(point.x() - 0.5), Math.abs(point.y() - 0.5)) > 0.5;
        WaterProbe.Reading own = beyond ? new WaterProbe.Reading(ZERO, ZERO, 0, 0, (float) depth) : read;
        double here = scene.get(Water.SOLVER) == Water.Solver.BASIN ? own.depth() : depth;
        if (here == 0 || !scene.get(Water.ENABLED)) {
            return own;
        }
        Sea.Sample wind = sea.at(centre.plus(point.fromCentre(scene.get(Water.SIZE))), time, here);
        return new WaterProbe.Reading(
                own.slope().plus(wind.slope()),
                own.velocity()
                        .plus(new Vec2(wind.velocity().x(), wind.velocity().z())),
                (float) (own.height() + wind.height()),
                (float) (own.rise() + wind.velocity().y()),
                own.depth());
    }
}
