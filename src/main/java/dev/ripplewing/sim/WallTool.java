package dev.ripplewing.sim;

import dev.ripplewing.scene.Obstacle;
import dev.ripplewing.scene.Span;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.view.RoundedBox;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Draws obstacles with the pointer: a drag makes a wall, and a click a round post. Positions are on the pond. */
public final class WallTool {
    // In lengths of the pond's longer side.
    private static final double THICKNESS = 0.01;
    private static final double POST_RADIUS = 0.02;

    private final World world;
    private final List<Obstacle.Shape> drawn = new ArrayList<>();
    private final List<Obstacle.Shape> erased = new ArrayList<>();
    private boolean on;

    /** Null unless the button is down. */
    private @Nullable Vec2 from;

    private Vec2 to = new Vec2(0, 0);

    WallTool(World world) {
        this.world = world;
    }

    /** Whether it has the pointer, which then makes no ripples. */
    public boolean isOn() {
        return on;
    }

    public void setOn(boolean wanted) {
        on = wanted;
        from = null;
    }

    /** Those that still stand. */
    public List<Obstacle.Shape> drawn() {
        return List.copyOf(drawn);
    }

    public List<Obstacle.Shape> erased() {
        return List.copyOf(erased);
    }

    void restart() {
        setOn(false);
        drawn.clear();
        erased.clear();
    }

    void press(Vec2 at) {
        from = at;
        to = at;
    }

    void move(Vec2 at) {
        to = at;
    }

    void release() {
        Obstacle.Shape shape = beingDrawn();
        from = null;
        if (shape != null) {
            // As a scene file would have it, so that it can be saved. That reaches ten grids from where the scene
            // began.
            Vec2 away = world.window()
                    .centre()
                    .minus(world.window().start())
                    .over(world.scene().get(Water.SIZE));
            boolean near = away.length() < 4;
            Obstacle.Shape saved = near ? ObjectPositions.moved(shape, away) : shape;
            drawn.add(saved);
            world.objects()
                    .add(
                            new Obstacle(saved).during(Span.from(world.time())),
                            near ? world.window().start() : world.window().centre());
        }
    }

    /** Ends the obstacles at a place. They stay in the world's list, so that a recording has them. */
    void erase(Vec2 at) {
        Vec2 point = at.fromCentre(world.scene().get(Water.SIZE));
        for (Map.Entry<Obstacle, RoundedBox> outline : world.objects().outlines()) {
            Obstacle obstacle = outline.getKey();
            if (outline.getValue().distance(point) < THICKNESS * side()) {
                drawn.remove(obstacle.shape());
                erased.add(obstacle.shape());
                double start = obstacle.span().time();
                world.objects().replace(obstacle, obstacle.during(new Span(start, Math.max(0, world.time() - start))));
            }
        }
    }

    Obstacle.@Nullable Shape beingDrawn() {
        if (from == null) {
            return null;
        }
        Vec2 pond = world.scene().get(Water.SIZE);
        double length = Math.hypot((to.x() - from.x()) * pond.x(), (to.y() - from.y()) * pond.y());
        return length < THICKNESS * side()
                ? new Obstacle.Circle(from, POST_RADIUS * side())
                : new Obstacle.Wall(from, to, THICKNESS * side());
    }

    private double side() {
        Vec2 pond = world.scene().get(Water.SIZE);
        return Math.max(pond.x(), pond.y());
    }
}
