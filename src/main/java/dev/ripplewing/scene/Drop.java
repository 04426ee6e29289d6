package dev.ripplewing.scene;

import java.util.Objects;

/**
 * Adds height to the water.
 *
 * @param at on the pond, from 0 to 1
 * @param radius metres
 * @param height metres
 */
public record Drop(double time, Vec2 at, double radius, double height, Shape shape) implements Event {
    public enum Shape {
        CONE,
        GAUSSIAN,
        /** A hollow, {@code height} deep, whose water is heaped round it: it leaves the level as it was. */
        CRATER
    }

    public Drop {
        EventKeys.TIME.check(time);
        EventKeys.AT.check(at);
        EventKeys.RADIUS.check(radius);
        EventKeys.HEIGHT.check(height);
        Objects.requireNonNull(shape, "the drop's shape");
    }
}
