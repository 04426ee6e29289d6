package dev.ripplewing.sim;

import dev.ripplewing.butterfly.Surroundings;
import dev.ripplewing.ripple.SplatBatch;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Vec2;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** The paper boat. It is towed towards a point, coasts when let go, keeps off the bank and the pads, and leaves a wake. */
final class Boat {
    // Lengths are in garden units.
    private static final double LENGTH = 0.15;
    private static final double CLEARANCE = 0.06;
    private static final double TOP_SPEED = 1.2;
    private static final double WAKE_RADIUS = 0.012;
    private static final double WAKE_DEPTH = 0.002;

    private final Garden garden;
    private final List<Garden.Disc> obstacles;
    private final Vector2d position = new Vector2d();
    private final Vector2d previous = new Vector2d();
    private final Vector2d velocity = new Vector2d();
    private double heading = -0.5;
    private double previousHeading = heading;

    /** Starts at the open water nearest to a spot just off the pond's centre. */
    Boat(Garden garden) {
        this.garden = garden;
        obstacles =
                Stream.concat(garden.stones().stream(), garden.pads().stream()).toList();
        Vec2 pond = garden.pond();
        for (int i = 0; i < 2000; i++) {
            double reach = Math.sqrt(i / 4000.0);
            position.set((0.1 + reach * Math.cos(2.4 * i)) * pond.x(), (reach * Math.sin(2.4 * i) - 0.08) * pond.y());
            if (room(position.x, position.y) > CLEARANCE * garden.unit()) {
                break;
            }
        }
        previous.set(position);
    }

    /** Whether a position on the pond is close enough to take hold of it. */
    boolean near(Vec2 onPond) {
        return inWorld(onPond).distance(position) < 0.6 * LENGTH * garden.unit();
    }

    /** {@code tow} is a position on the pond, or null to coast. Its wake goes into {@code splats}, if there are any. */
    void tick(@Nullable Vec2 tow, double seconds, @Nullable SplatBatch splats) {
        double unit = garden.unit();
        previous.set(position);
        previousHeading = heading;
        Vector2d wanted =
                tow == null ? new Vector2d() : inWorld(tow).sub(position).mul(Math.min(6, 0.5 / seconds));
        wanted.mul(Math.min(1, TOP_SPEED * unit / Math.max(wanted.length(), 1e-9)));
        velocity.lerp(wanted, 1 - Math.exp(-seconds * (tow == null ? 1.6 : 14)));
        if (velocity.length() < 0.002 * unit) {
            return;
        }
        position.fma(seconds, velocity);
        keepClear(CLEARANCE * unit);
        position.sub(previous, velocity).div(seconds);

        // It has no stern: whichever end is nearer to the course leads.
        double turn = Math.IEEEremainder(Math.atan2(velocity.y, velocity.x) - heading, Math.PI);
        heading += turn * (1 - Math.exp(-1.5 * position.distance(previous) / (0.3 * LENGTH * unit)));
        if (splats != null) {
            splats.strokeSegment(onPond(previous), onPond(position), WAKE_RADIUS * unit, WAKE_DEPTH * unit);
        }
    }

    /** A fraction of the way through the last tick, like the water. */
    Garden.Pose pose(double fraction) {
        Vector2d at = previous.lerp(position, fraction, new Vector2d());
        return new Garden.Pose(
                at.x,
                at.y,
                (previousHeading + (heading - previousHeading) * fraction) % (2 * Math.PI),
                LENGTH * garden.unit());
    }

    /** A dome over it. */
    Surroundings.Obstacle obstacle() {
        double radius = 0.55 * LENGTH * garden.unit();
        return new Surroundings.Obstacle(position.x, position.y, radius, radius);
    }

    /** Slides along whatever is in the way, and stays put where there is no room at all. */
    private void keepClear(double clearance) {
        double lack = clearance - room(position.x, position.y);
        if (lack <= 0) {
            return;
        }
        double step = clearance / 8;
        Vector2d away = new Vector2d(
                room(position.x + step, position.y) - room(position.x - step, position.y),
                room(position.x, position.y + step) - room(position.x, position.y - step));
        position.fma(lack / Math.max(away.length(), 1e-12), away);
        if (room(position.x, position.y) < 0.8 * clearance) {
            position.set(previous);
        }
    }

    private double room(double x, double z) {
        double room = garden.toShore(x, z);
        for (Garden.Disc obstacle : obstacles) {
            room = Math.min(room, obstacle.gapTo(x, z));
        }
        return room;
    }

    private Vector2d inWorld(Vec2 onPond) {
        Vec2 at = onPond.fromCentre(garden.pond());
        return new Vector2d(at.x(), at.y());
    }

    private Vec2 onPond(Vector2d world) {
        return new Vec2(
                world.x / garden.pond().x() + 0.5, world.y / garden.pond().y() + 0.5);
    }
}
