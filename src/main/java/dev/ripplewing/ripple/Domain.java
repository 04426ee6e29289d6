package dev.ripplewing.ripple;

import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;

/**
 * The rectangle of water and its cells.
 *
 * @param absorbing whether the edges absorb waves; they reflect otherwise
 */
public record Domain(Size grid, Vec2 metres, boolean absorbing) {
    public Vec2 cellMetres() {
        return new Vec2(metres.x() / grid.width(), metres.y() / grid.height());
    }

    double shorterSide() {
        return Math.min(metres.x(), metres.y());
    }
}
