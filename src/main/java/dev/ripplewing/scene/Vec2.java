package dev.ripplewing.scene;

/** Two numbers: a position from 0 to 1 with the origin at the top left, or an extent in metres. */
public record Vec2(double x, double y) {
    /** This position on a pond of the given size, as metres from the pond's centre. */
    public Vec2 fromCentre(Vec2 pondMetres) {
        return new Vec2((x - 0.5) * pondMetres.x, (y - 0.5) * pondMetres.y);
    }

    public Vec2 plus(Vec2 other) {
        return new Vec2(x + other.x, y + other.y);
    }

    public Vec2 minus(Vec2 other) {
        return new Vec2(x - other.x, y - other.y);
    }

    public Vec2 times(double factor) {
        return new Vec2(x * factor, y * factor);
    }

    /** Each number divided by the other's. */
    public Vec2 over(Vec2 other) {
        return new Vec2(x / other.x, y / other.y);
    }

    public double length() {
        return Math.hypot(x, y);
    }

    /** The point a fraction of the way to {@code end}. */
    public Vec2 toward(Vec2 end, double fraction) {
        return new Vec2(x + (end.x - x) * fraction, y + (end.y - y) * fraction);
    }
}
