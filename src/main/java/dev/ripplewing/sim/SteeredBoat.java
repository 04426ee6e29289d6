package dev.ripplewing.sim;

import dev.ripplewing.scene.Helm;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Vec2;
import java.util.function.Predicate;

/**
 * A point that is steered like a boat, and that tows the helm's body by its bow. The grid and the camera follow the point
 * and not the body, whose place only the GPU knows, so that a replay takes the same course.
 */
final class SteeredBoat {
    private static final double SPEEDING_UP_SECONDS = 1.6;

    /** The radius of a turn at full rudder, in radii of the body. */
    private static final double TURNING_RADIUS = 2.6;

    private final double radius;
    private Vec2 position;
    private Vec2 previous;
    private double heading;
    private double speed;
    private double rudder;

    /** {@code start} is in the world, and {@code heading} in radians from x toward z. */
    SteeredBoat(Vec2 start, double heading, double radius) {
        position = start;
        previous = start;
        this.heading = heading;
        this.radius = radius;
    }

    /** A fraction of the way through the last tick. */
    Vec2 position(double fraction) {
        return previous.toward(position, fraction);
    }

    /** {@code afloat} says whether a place in the world has water enough. Autoplay cruises, and turns away from land. */
    void tick(Scene scene, double seconds, Predicate<Vec2> afloat) {
        boolean plays = scene.get(Settings.AUTOPLAY);
        double throttle = plays ? 0.75 : scene.get(Helm.THROTTLE);
        double easing = 1 - Math.exp(-seconds / SPEEDING_UP_SECONDS);
        speed += (scene.get(Helm.SPEED) * (throttle < 0 ? throttle / 3 : throttle) - speed) * easing;
        rudder += ((plays ? lookOut(afloat) : scene.get(Helm.RUDDER)) - rudder) * Math.min(1, 5 * easing);
        // The propeller's wash turns it even while it lies against a shore.
        heading += rudder
                * Math.max(Math.abs(speed), 0.3 * Math.abs(throttle) * scene.get(Helm.SPEED))
                * seconds
                / (TURNING_RADIUS * radius);
        previous = position;
        if (afloat.test(ahead(0, Math.signum(speed) * 0.6 * radius))) {
            position = ahead(0, speed * seconds);
        } else {
            speed = 0;
        }
    }

    private double lookOut(Predicate<Vec2> afloat) {
        double rudder = 0.22;
        for (int step = 2; step <= 7; step++) {
            double reach = step * radius;
            rudder += ((afloat.test(ahead(-0.45, reach)) ? 0 : 1)
                            - (afloat.test(ahead(0.45, reach)) ? 0 : 1)
                            + (afloat.test(ahead(0, reach)) ? 0 : 1.5))
                    * 1.6
                    / step;
        }
        return Math.max(-1, Math.min(rudder, 1));
    }

    private Vec2 ahead(double radians, double metres) {
        return position.plus(new Vec2(Math.cos(heading + radians), Math.sin(heading + radians)).times(metres));
    }
}
