package dev.ripplewing.sim;

import dev.ripplewing.basin.Basin;
import dev.ripplewing.scene.Distortion;
import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.Event;
import dev.ripplewing.scene.ImageDrop;
import dev.ripplewing.scene.Level;
import dev.ripplewing.scene.Obstacle;
import dev.ripplewing.scene.Probe;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.SceneObject;
import dev.ripplewing.scene.Shoal;
import dev.ripplewing.scene.Shockwave;
import dev.ripplewing.scene.Stroke;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.scene.WaveSource;
import dev.ripplewing.view.RoundedBox;
import java.util.HashSet;
import java.util.Set;
import org.joml.Intersectiond;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** Says when an event or an object can have no effect where it was put. Each reason is given once. */
final class EventNotices {
    /** In radii: beyond this a splat adds nothing. */
    private static final double SPLAT_REACH = 4;

    private static final String OFF_THE_POND =
            "lies beyond the water's edges, and has no effect. Positions run from 0 to 1";

    private final World world;
    private final Set<String> given = new HashSet<>();

    EventNotices(World world) {
        this.world = world;
    }

    void report(Event event) {
        String reason = reason(event);
        if (reason != null) {
            warn(event.getClass() + reason, describe(event) + " " + reason);
        }
    }

    /** {@code basin} is null while another solver runs. */
    void report(SceneObject object, @Nullable Basin basin) {
        Vec2 pond = world.scene().get(Water.SIZE);
        if (basin == null) {
            if (object.needsBasin()) {
                needsBasin(
                        object instanceof Obstacle
                                ? "obstacles have"
                                : object instanceof Shoal
                                        ? "shoals have"
                                        : object instanceof WaveSource ? "sources have" : "bodies have");
            }
        } else if (object instanceof Shoal && Level.isPresent(world.scene())) {
            warn("level", "shoals have no effect in a level, whose geometry gives the bed");
        } else if (object instanceof Obstacle it
                && !Water.isOpen(world.scene())
                && it.velocity().equals(new Vec2(0, 0))
                && !RoundedBox.of(it.shape(), pond).meets(pond)) {
            warn("obstacle", "an obstacle " + OFF_THE_POND);
        } else if (object instanceof Shoal it
                && !RoundedBox.of(it.shape(), pond).widened(it.margin()).meets(pond)) {
            warn("shoal", "a shoal " + OFF_THE_POND);
        } else if (object instanceof Shoal it && it.depth() > basin.deepest() * (1 + 1e-6)) {
            warn(
                    "deep shoal",
                    "a shoal of depth " + it.depth()
                            + " lies below the bed, and has no effect. Give it less than the water's depth");
        }
        if (object instanceof Probe probe && world.ripples().bathymetry().isLand(probe.at())) {
            warn(
                    "probe",
                    "the probe at " + position(probe.at()) + " stands on land, and reads 0. Move it onto the water");
        }
    }

    /** {@code subject} ends in "has" or "have". */
    void needsBasin(String subject) {
        warn(
                subject,
                subject + " no effect with water.solver = " + Water.SOLVER.format(world.scene())
                        + ". Set it to \"basin\"");
    }

    private void warn(String kind, String text) {
        if (given.add(kind)) {
            System.getLogger("ripplewing").log(System.Logger.Level.WARNING, text);
        }
    }

    /** For a splat at a place in the world. */
    boolean reachesGrid(Vec2 from, Vec2 to) {
        boolean reaches =
                reachesPond(from, to, 0.02 * world.scene().get(Water.SIZE).length());
        if (!reaches) {
            warn(
                    "splash",
                    "a splash or a stroke lies beyond the simulated grid, and has no effect. Have the water follow it");
        }
        return reaches;
    }

    boolean hasEffect(Event event) {
        return reason(event) == null;
    }

    private @Nullable String reason(Event event) {
        if (event instanceof Drop drop) {
            if (!reachesPond(drop.at(), drop.at(), drop.radius())) {
                return OFF_THE_POND;
            }
            return world.ripples().bathymetry().isLand(drop.at())
                    ? "falls on land, and has no effect. Move it onto the water"
                    : null;
        }
        if (event instanceof ImageDrop drop) {
            return reachesPond(drop.at(), drop.at(), drop.radius()) ? null : OFF_THE_POND;
        }
        if (event instanceof Stroke stroke) {
            return reachesPond(stroke.from(), stroke.to(), stroke.radius()) ? null : OFF_THE_POND;
        }
        return event instanceof Shockwave wave && !reachesFrame(wave.at())
                ? "ends before it reaches the frame, and has no effect. Positions run from 0 to 1"
                : null;
    }

    private boolean reachesPond(Vec2 from, Vec2 to, double radius) {
        if (world.scene().get(Water.EDGES) == Water.Edges.WRAP) {
            return true;
        }
        Vec2 pond = world.scene().get(Water.SIZE);
        double u = SPLAT_REACH * radius / pond.x();
        double v = SPLAT_REACH * radius / pond.y();
        return Intersectiond.intersectLineSegmentAar(
                                from.x(), from.y(), to.x(), to.y(), -u, -v, 1 + u, 1 + v, new Vector2d())
                        != Intersectiond.OUTSIDE
                || (Math.abs(from.x() - 0.5) <= 0.5 + u && Math.abs(from.y() - 0.5) <= 0.5 + v);
    }

    /** Judged for a square frame or a wider one, since a host's frame is not known here. */
    private boolean reachesFrame(Vec2 at) {
        Scene scene = world.scene();
        double across = Math.max(0, Math.abs(at.x() - 0.5) - 0.5) * Math.min(1, world.aspect());
        double down = Math.max(0, Math.abs(at.y() - 0.5) - 0.5);
        return Math.hypot(across, down)
                <= scene.get(Distortion.SPEED) * scene.get(Distortion.LIFETIME) + scene.get(Distortion.WIDTH);
    }

    private static String describe(Event event) {
        String when = " at " + event.time() + " s, ";
        if (event instanceof Stroke stroke) {
            return "the stroke" + when + "from " + position(stroke.from()) + " to " + position(stroke.to()) + ",";
        }
        if (event instanceof ImageDrop drop) {
            return "the drop" + when + "at " + position(drop.at()) + ",";
        }
        return event instanceof Drop drop
                ? "the drop" + when + "at " + position(drop.at()) + ","
                : "the shockwave" + when + "at " + position(((Shockwave) event).at()) + ",";
    }

    private static String position(Vec2 at) {
        return "[" + at.x() + ", " + at.y() + "]";
    }
}
