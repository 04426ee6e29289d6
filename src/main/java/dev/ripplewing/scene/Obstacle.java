package dev.ripplewing.scene;

import static java.util.Objects.requireNonNull;

/**
 * Stands from the bed to above the surface, and reflects waves. Positions run from 0 to 1 across the water, and lengths
 * are in metres.
 *
 * @param velocity metres a second along x and z, from the start of its span. A moving obstacle pushes water
 */
public record Obstacle(Shape shape, Vec2 velocity, Span span) implements SceneObject {
    /** An obstacle as seen from above. */
    public sealed interface Shape {}

    public record Circle(Vec2 at, double radius) implements Shape {
        public Circle {
            EventKeys.AT.check(at);
            EventKeys.RADIUS.check(radius);
        }
    }

    /** {@code size} is along x and z, before it is turned by {@code angle} degrees from +x toward +z. */
    public record Box(Vec2 at, Vec2 size, double angle) implements Shape {
        public Box {
            EventKeys.AT.check(at);
            ObjectKeys.AREA.check(size);
            ObjectKeys.ANGLE.check(angle);
        }
    }

    /** It blocks waves however thin it is. */
    public record Wall(Vec2 from, Vec2 to, double thickness) implements Shape {
        public Wall {
            EventKeys.FROM.check(from);
            EventKeys.TO.check(to);
            ObjectKeys.THICKNESS.check(thickness);
        }
    }

    public Obstacle {
        requireNonNull(shape, "shape");
        ObjectKeys.VELOCITY.check(velocity);
        requireNonNull(span, "span");
    }

    /** One that always stands still. */
    public Obstacle(Shape shape) {
        this(shape, new Vec2(0, 0), Span.ALWAYS);
    }

    @Override
    public Obstacle during(Span other) {
        return new Obstacle(shape, velocity, other);
    }
}
