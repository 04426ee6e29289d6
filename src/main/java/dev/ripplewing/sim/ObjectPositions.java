package dev.ripplewing.sim;

import dev.ripplewing.basin.Source;
import dev.ripplewing.scene.Obstacle;
import dev.ripplewing.scene.Shoal;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.WaveSource;

/** Finds objects on the grid as it stands now, which may have moved since they were placed, as they may have. */
record ObjectPositions(Vec2 centre, Vec2 pond) {
    /** The range of a position. What has gone farther is far off the grid, and waits there. */
    private static final double FARTHEST = 10;

    Vec2 of(PlacedObject placed, Vec2 position) {
        return moved(position, shift(placed));
    }

    Obstacle.Shape of(PlacedObject placed, Obstacle obstacle, double time) {
        double seconds = Math.max(0, time - obstacle.span().time());
        return moved(
                obstacle.shape(),
                shift(placed).plus(obstacle.velocity().times(seconds).over(pond)));
    }

    Shoal of(PlacedObject placed, Shoal shoal) {
        return new Shoal(moved(shoal.shape(), shift(placed)), shoal.depth(), shoal.margin(), shoal.span());
    }

    Source of(PlacedObject placed, WaveSource source) {
        return new Source(
                of(placed, source.from()),
                of(placed, source.to()),
                source.radius(),
                source.frequency(),
                source.height(),
                Math.toRadians(source.phase()),
                source.span().time(),
                source.span().duration());
    }

    static Obstacle.Shape moved(Obstacle.Shape shape, Vec2 shift) {
        if (shift.x() == 0 && shift.y() == 0) {
            return shape;
        } else if (shape instanceof Obstacle.Circle circle) {
            return new Obstacle.Circle(moved(circle.at(), shift), circle.radius());
        } else if (shape instanceof Obstacle.Box box) {
            return new Obstacle.Box(moved(box.at(), shift), box.size(), box.angle());
        }
        var wall = (Obstacle.Wall) shape;
        return new Obstacle.Wall(moved(wall.from(), shift), moved(wall.to(), shift), wall.thickness());
    }

    private Vec2 shift(PlacedObject placed) {
        return placed.anchor.minus(centre).over(pond);
    }

    private static Vec2 moved(Vec2 at, Vec2 shift) {
        return new Vec2(
                Math.max(-FARTHEST, Math.min(at.x() + shift.x(), FARTHEST)),
                Math.max(-FARTHEST, Math.min(at.y() + shift.y(), FARTHEST)));
    }
}
