package dev.ripplewing.ripple;

import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;

/**
 * The rectangle of water and its cells.
 *
 * @param edges what they do to waves
 */
public record Domain(Size grid, Vec2 metres, Water.Edges edges) {
    public boolean absorbing() {
        return edges == Water.Edges.ABSORB;
    }

    boolean wraps() {
        return edges == Water.Edges.WRAP;
    }

    public Vec2 cellMetres() {
        return new Vec2(metres.x() / grid.width(), metres.y() / grid.height());
    }

    double shorterSide() {
        return Math.min(metres.x(), metres.y());
    }
}
