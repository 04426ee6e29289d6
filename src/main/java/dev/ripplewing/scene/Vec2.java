package dev.ripplewing.scene;

/** Two numbers: a position from 0 to 1 with the origin at the top left, or an extent in metres. */
public record Vec2(double x, double y) {
    /** This position on a pond of the given size, as metres from the pond's centre. */
    public Vec2 fromCentre(Vec2 pondMetres) {
        return new Vec2((x - 0.5) * pondMetres.x, (y - 0.5) * pondMetres.y);
    }

    /** The point a fraction of the way to {@code end}. */
    public Vec2 toward(Vec2 end, double fraction) {
        return new Vec2(x + (end.x - x) * fraction, y + (end.y - y) * fraction);
    }
}
