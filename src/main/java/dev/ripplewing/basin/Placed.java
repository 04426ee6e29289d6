package dev.ripplewing.basin;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.scene.Obstacle;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.RoundedBox;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** An obstacle as obstacle.glsl has it: a box with rounded corners, in metres from the corner of the grid. */
record Placed(Pose now, Pose before, Vec2 halfSize, float radius, int state) implements Block {
    static final int BYTES = 12 * Float.BYTES;
    static final int STILL = 0;
    static final int MOVED = 1;
    static final int REMOVED = 2;

    /** {@code axis} is a unit vector along the longer side. */
    record Pose(Vec2 centre, Vec2 axis) {
        Vector2d toWorld(double along, double aside) {
            return new Vector2d(
                    centre.x() + along * axis.x() - aside * axis.y(), centre.y() + along * axis.y() + aside * axis.x());
        }
    }

    /** Its axis follows the longer side. A wall of no thickness gets a trace of it, so that it has an inside. */
    static Placed of(Obstacle.Shape shape, BasinSpec spec) {
        RoundedBox box = RoundedBox.of(shape, spec.metres());
        Vec2 half = box.halfSize();
        var pose = new Pose(
                new Vec2(
                        box.centre().x() + spec.metres().x() / 2,
                        box.centre().y() + spec.metres().y() / 2),
                half.x() >= half.y()
                        ? box.axis()
                        : new Vec2(-box.axis().y(), box.axis().x()));
        double thinnest = box.radius() > 0 ? 0 : 1e-3 * spec.unit();
        var halfSize = new Vec2(Math.max(half.x(), half.y()), Math.max(thinnest, Math.min(half.x(), half.y())));
        return new Placed(pose, pose, halfSize, box.radius(), STILL);
    }

    Placed movedFrom(Placed earlier) {
        return new Placed(now, earlier.now, halfSize, radius, MOVED);
    }

    Placed removed() {
        return new Placed(now, now, halfSize, radius, REMOVED);
    }

    boolean hasShapeOf(Placed other, double tolerance) {
        return Math.abs(halfSize.x() - other.halfSize.x())
                        + Math.abs(halfSize.y() - other.halfSize.y())
                        + Math.abs(radius - other.radius)
                < tolerance;
    }

    /** The farthest that any part has moved in the tick. */
    double travel() {
        return corners(now, 0).get(0).distance(corners(before, 0).get(0)) / 2
                + corners(now, 0).get(2).distance(corners(before, 0).get(2)) / 2;
    }

    /** To the outline as it is now; negative inside. */
    double distance(Vector2dc point) {
        return new RoundedBox(now.centre(), now.axis(), halfSize, radius).distance(new Vec2(point.x(), point.y()));
    }

    /** The cells that it touches now or did a tick ago, and their neighbours. */
    Region region(Vec2 cellMetres) {
        double reach = radius + 2 * Math.max(cellMetres.x(), cellMetres.y());
        return Stream.concat(corners(now, 0).stream(), corners(before, 0).stream())
                .map(corner -> Region.around(corner, reach, cellMetres))
                .reduce(Region::union)
                .orElseThrow();
    }

    /** Points round the outline, in order, {@code margin} outside it and about {@code spacing} apart. */
    List<Vector2d> outline(double margin, double spacing) {
        List<Vector2d> points = new ArrayList<>();
        if (radius > 0) {
            int count = samples(2 * Math.PI * radius, spacing) + 8;
            for (int i = 0; i < count; i++) {
                double angle = 2 * Math.PI * i / count;
                points.add(now.toWorld((radius + margin) * Math.cos(angle), (radius + margin) * Math.sin(angle)));
            }
            return points;
        }
        List<Vector2d> corners = corners(now, margin);
        for (int side = 0; side < 4; side++) {
            Vector2d from = corners.get(side);
            Vector2d to = corners.get((side + 1) % 4);
            int count = samples(from.distance(to), spacing);
            for (int i = 0; i < count; i++) {
                points.add(from.lerp(to, (double) i / count, new Vector2d()));
            }
        }
        return points;
    }

    @Override
    public void writeTo(ByteBuffer out) {
        List.of(now.centre(), now.axis(), before.centre(), before.axis(), halfSize)
                .forEach(it -> Std140.put(out, it));
        out.putFloat(radius).putInt(state);
    }

    private List<Vector2d> corners(Pose pose, double margin) {
        double x = halfSize.x() + margin;
        double y = halfSize.y() + margin;
        return List.of(pose.toWorld(x, y), pose.toWorld(-x, y), pose.toWorld(-x, -y), pose.toWorld(x, -y));
    }

    private static int samples(double length, double spacing) {
        return 1 + (int) Math.min(length / spacing, 4096);
    }
}
