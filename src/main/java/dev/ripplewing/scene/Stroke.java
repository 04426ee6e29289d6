package dev.ripplewing.scene;

/**
 * Presses a furrow along a line, at a steady speed, and heaps its water to both sides.
 *
 * @param from on the pond, from 0 to 1
 * @param radius metres
 * @param height the furrow's depth in metres, whatever the speed
 */
public record Stroke(double time, double duration, Vec2 from, Vec2 to, double radius, double height) implements Event {
    public Stroke {
        EventKeys.TIME.check(time);
        EventKeys.DURATION.check(duration);
        EventKeys.FROM.check(from);
        EventKeys.TO.check(to);
        EventKeys.RADIUS.check(radius);
        EventKeys.HEIGHT.check(height);
    }
}
