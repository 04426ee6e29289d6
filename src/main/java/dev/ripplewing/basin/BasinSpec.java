package dev.ripplewing.basin;

import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Basin} is built for.
 *
 * @param metres the extent of the grid along u and v
 * @param absorbing whether the outer tenth of the grid takes up waves; if not, its edges reflect
 * @param worldBed if not null, it takes the place of {@code bed}, which moves with the grid
 */
public record BasinSpec(
        Size grid,
        Vec2 metres,
        Bed bed,
        Liquid liquid,
        boolean absorbing,
        double tickSeconds,
        @Nullable WorldBed worldBed) {
    public BasinSpec {
        if (!(grid.width() > 0 && grid.height() > 0 && metres.x() > 0 && metres.y() > 0 && tickSeconds > 0)) {
            throw new BadInputException("the water's grid, size and tick rate must all be above 0");
        }
    }

    public BasinSpec(Size grid, Vec2 metres, Bed bed, Liquid liquid, boolean absorbing, double tickSeconds) {
        this(grid, metres, bed, liquid, absorbing, tickSeconds, null);
    }

    public Vec2 cellMetres() {
        return new Vec2(metres.x() / grid.width(), metres.y() / grid.height());
    }

    /** The shorter side of a cell, in metres: the unit of the pyramid's weights. */
    double unit() {
        return Math.min(cellMetres().x(), cellMetres().y());
    }

    /** Of the longest standing wave that the grid has room for, in radians a metre. */
    double leastWavenumber() {
        return Math.PI / Math.max(metres.x(), metres.y());
    }

    /** A position from 0 to 1, as metres from the corner of the grid. */
    Vector2d inMetres(Vec2 position) {
        return new Vector2d(position.x() * metres.x(), position.y() * metres.y());
    }
}
