package dev.ripplewing.sim;

import dev.ripplewing.basin.Bed;
import dev.ripplewing.basin.WorldBed;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.mesh.DepthRaster;
import dev.ripplewing.mesh.Model;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/**
 * All that a bed which is fixed in the world is made from, and so its cache key.
 *
 * @param origin the world's x and z at the middle of the grid, before it moved
 * @param outside metres of water where the source has none; if empty, its deepest
 */
record WorldBedPlan(Source source, Vec2 origin, Size grid, Vec2 cellMetres, OptionalDouble outside) {
    /** Metres, for a level that has nothing under its water. */
    private static final double USUAL_DEPTH = 5;

    sealed interface Source {}

    record LevelAt(Model model, double waterLevel) implements Source {}

    /** Depths that are stretched over a rectangle of the world. */
    record Placed(Bed bed, Vec2 low, Vec2 high) implements Source {}

    WorldBed build(Owner owner, Commands cmd) {
        Vec2 corner = origin.minus(new Vec2(grid.width() * cellMetres.x(), grid.height() * cellMetres.y()).times(0.5));
        Vec2 low = source instanceof LevelAt level
                ? inWorld(level.model(), level.model().low())
                : ((Placed) source).low();
        Vec2 high = source instanceof LevelAt level
                ? inWorld(level.model(), level.model().high())
                : ((Placed) source).high();
        var place = WorldBed.Placement.covering(
                low.minus(corner).over(cellMetres), high.minus(corner).over(cellMetres));
        Vec2 first = corner.plus(new Vec2(place.left() * cellMetres.x(), place.top() * cellMetres.y()));
        Vec2 texel = cellMetres.times(place.cellsPerTexel());
        float[] depths = source instanceof LevelAt level
                ? DepthRaster.of(
                        level.model(), new Vector3d(first.x(), level.waterLevel(), first.y()), texel, place.size())
                : resample((Placed) source, first, texel, place.size());
        OptionalDouble deepest = IntStream.range(0, depths.length)
                .mapToDouble(i -> depths[i])
                .filter(it -> it > 0 && Double.isFinite(it))
                .max();
        if (source instanceof LevelAt level) {
            report(level, deepest.isPresent(), place.cellsPerTexel());
        }
        return new WorldBed(owner, cmd, place, depths, outside.orElse(deepest.orElse(USUAL_DEPTH)));
    }

    private static void report(LevelAt level, boolean hasBed, int cellsPerTexel) {
        System.Logger log = System.getLogger("ripplewing");
        double low = level.model().origin().y() + level.model().low().y();
        double high = level.model().origin().y() + level.model().high().y();
        if (!hasBed && low >= level.waterLevel()) {
            log.log(
                    System.Logger.Level.WARNING,
                    String.format(
                            Locale.ROOT,
                            "the level lies wholly above the water, from y = %.4g to %.4g. Raise water.level to flood it",
                            low,
                            high));
        }
        if (cellsPerTexel > 1) {
            log.log(
                    System.Logger.Level.WARNING,
                    "the level is over " + WorldBed.MOST_SIDE + " cells wide, so the water feels it in blocks of "
                            + cellsPerTexel + " cells. Use larger cells, or a part of the level");
        }
    }

    private static Vec2 inWorld(Model model, Vector3fc point) {
        return new Vec2(model.origin().x() + point.x(), model.origin().z() + point.z());
    }

    private static float[] resample(Placed placed, Vec2 first, Vec2 texel, Size size) {
        float[] depths = new float[(int) size.area()];
        for (int y = 0; y < size.height(); y++) {
            for (int x = 0; x < size.width(); x++) {
                double u = (first.x() + (x + 0.5) * texel.x() - placed.low().x())
                        / (placed.high().x() - placed.low().x());
                double v = (first.y() + (y + 0.5) * texel.y() - placed.low().y())
                        / (placed.high().y() - placed.low().y());
                depths[y * size.width() + x] = Math.min(u, v) < 0 || Math.max(u, v) > 1
                        ? Float.POSITIVE_INFINITY
                        : (float) placed.bed().depthAt(u, v);
            }
        }
        return depths;
    }
}
