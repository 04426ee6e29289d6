package dev.ripplewing.scene;

/** Two numbers: a position from 0 to 1 with the origin at the top left, or an extent in metres. */
public record Vec2(double x, double y) {
    /** The point a fraction of the way to {@code end}. */
    public Vec2 toward(Vec2 end, double fraction) {
        return new Vec2(x + (end.x - x) * fraction, y + (end.y - y) * fraction);
    }
}
