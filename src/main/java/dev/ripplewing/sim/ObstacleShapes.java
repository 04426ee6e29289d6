package dev.ripplewing.sim;

import dev.ripplewing.scene.Obstacle;
import dev.ripplewing.scene.Vec2;

/** Moves a scene's obstacles. */
final class ObstacleShapes {

    /** The range of a position. An obstacle that has gone farther is far off any pond, and waits there. */
    private static final double FARTHEST = 10;

    private ObstacleShapes() {}

    /** Where its velocity has taken it by {@code time}. */
    static Obstacle.Shape at(Obstacle obstacle, double time, Vec2 pond) {
        double seconds = Math.max(0, time - obstacle.span().time());
        Vec2 shift = new Vec2(
                obstacle.velocity().x() * seconds / pond.x(),
                obstacle.velocity().y() * seconds / pond.y());
        Obstacle.Shape shape = obstacle.shape();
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

    private static Vec2 moved(Vec2 at, Vec2 shift) {
        return new Vec2(
                Math.max(-FARTHEST, Math.min(at.x() + shift.x(), FARTHEST)),
                Math.max(-FARTHEST, Math.min(at.y() + shift.y(), FARTHEST)));
    }
}
