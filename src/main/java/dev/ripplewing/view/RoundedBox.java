package dev.ripplewing.view;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.scene.Obstacle;
import dev.ripplewing.scene.Vec2;
import java.nio.ByteBuffer;

/**
 * A circle, a box or a wall from above, in metres along the world's x and z.
 *
 * @param axis a unit vector along the first of the sides
 * @param radius added all round
 */
public record RoundedBox(Vec2 centre, Vec2 axis, Vec2 halfSize, float radius) implements Block {
    public static final int BYTES = 32;

    public static RoundedBox of(Obstacle.Shape shape, Vec2 pond) {
        if (shape instanceof Obstacle.Circle circle) {
            return new RoundedBox(
                    circle.at().fromCentre(pond), new Vec2(1, 0), new Vec2(0, 0), (float) circle.radius());
        }
        if (shape instanceof Obstacle.Box box) {
            return turned(
                    box.at().fromCentre(pond),
                    Math.toRadians(box.angle()),
                    box.size().x(),
                    box.size().y());
        }
        var wall = (Obstacle.Wall) shape;
        Vec2 from = wall.from().fromCentre(pond);
        Vec2 to = wall.to().fromCentre(pond);
        double x = to.x() - from.x();
        double z = to.y() - from.y();
        return turned(from.toward(to, 0.5), Math.atan2(z, x), Math.hypot(x, z), wall.thickness());
    }

    /** From a point to the outline; negative inside. */
    public double distance(Vec2 point) {
        double x = point.x() - centre.x();
        double z = point.y() - centre.y();
        double along = Math.abs(x * axis.x() + z * axis.y()) - halfSize.x();
        double aside = Math.abs(z * axis.x() - x * axis.y()) - halfSize.y();
        return Math.hypot(Math.max(along, 0), Math.max(aside, 0)) + Math.min(Math.max(along, aside), 0) - radius;
    }

    public RoundedBox widened(double metres) {
        return new RoundedBox(centre, axis, halfSize, (float) (radius + metres));
    }

    /** Whether the upright rectangle round it meets a pond. */
    public boolean meets(Vec2 pond) {
        double x = Math.abs(axis.x()) * halfSize.x() + Math.abs(axis.y()) * halfSize.y() + radius;
        double z = Math.abs(axis.y()) * halfSize.x() + Math.abs(axis.x()) * halfSize.y() + radius;
        return Math.abs(centre.x()) - x <= pond.x() / 2 && Math.abs(centre.y()) - z <= pond.y() / 2;
    }

    @Override
    public void writeTo(ByteBuffer out) {
        Std140.put(Std140.put(Std140.put(out, centre), axis), halfSize)
                .putFloat(radius)
                .putFloat(0);
    }

    private static RoundedBox turned(Vec2 centre, double radians, double length, double width) {
        return new RoundedBox(
                centre, new Vec2(Math.cos(radians), Math.sin(radians)), new Vec2(length / 2, width / 2), 0);
    }
}
