package dev.ripplewing.basin;

import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Vec2;

/**
 * Something that stands on the bed and reaches through the surface. Positions run from 0 to 1 across the water, and
 * lengths are in metres.
 */
public sealed interface Obstacle {
    record Circle(Vec2 at, double radius) implements Obstacle {
        public Circle {
            requirePositive(radius, "a circle's radius");
        }
    }

    /** {@code size} is along u and v before it is turned by {@code radians}, from u toward v. */
    record Box(Vec2 at, Vec2 size, double radians) implements Obstacle {
        public Box {
            requirePositive(Math.min(size.x(), size.y()), "a box's size");
        }
    }

    /** It is tight however thin it is. Its ends are square. */
    record Wall(Vec2 from, Vec2 to, double thickness) implements Obstacle {
        public Wall {
            requirePositive(thickness, "a wall's thickness");
        }
    }

    private static void requirePositive(double metres, String what) {
        if (!(metres > 0 && Double.isFinite(metres))) {
            throw new BadInputException(what + " is " + metres + ". Give it in metres, above 0");
        }
    }
}
