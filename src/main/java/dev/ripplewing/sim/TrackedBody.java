package dev.ripplewing.sim;

import dev.ripplewing.body.Attitude;
import dev.ripplewing.body.Bodies;
import dev.ripplewing.body.BodySpec;
import dev.ripplewing.body.Motion;
import dev.ripplewing.body.Readings;
import dev.ripplewing.body.RigidBody;
import dev.ripplewing.body.Shape;
import dev.ripplewing.body.Spring;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Body;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A scene's body as it plays, and what a program, a tow line or the pointer asks of it. */
public final class TrackedBody {
    /** Of the spring by which the pointer drags a body. */
    private static final double DRAG_HERTZ = 1.5;

    /** A towed body trails its line's end by about this many of its radii. */
    private static final double TOW_LAG = 0.6;

    /** Of the spring by which the helm tows it. */
    private static final double HELM_HERTZ = 1.2;

    private final World world;
    private final Body description;

    /** The middle of the grid that its description's positions refer to, in the world. */
    private final Vec2 anchor;

    private final Vector3f force = new Vector3f();
    private final Vector3f torque = new Vector3f();

    /** What {@link #drive} has asked for since the last tick. */
    private @Nullable Motion driven;

    /** The x and z in the world that {@link #driven} is measured from. */
    private Vec2 drivenFrom = new Vec2(0, 0);

    private boolean kinematic;
    private boolean pulled;

    // Null while it is not in the water.
    private @Nullable RigidBody body;
    private @Nullable Bodies among;

    TrackedBody(World world, Body description, Vec2 anchor) {
        this.world = world;
        this.description = description;
        this.anchor = anchor;
    }

    public Body description() {
        return description;
    }

    /** The latest that has come back from the GPU; empty while it is not in the water. */
    public Optional<Readings.Reading> reading() {
        return body == null || among == null ? Optional.empty() : Optional.of(among.read(body));
    }

    /** Acts in every tick from now on. */
    public void setForce(Vector3fc newtons, Vector3fc newtonMetres) {
        if (!newtons.isFinite() || !newtonMetres.isFinite()) {
            throw new BadInputException("a force and a torque must be finite, not " + newtons + " and " + newtonMetres);
        }
        if (kinematic) {
            throw new BadInputException("a force has no effect on a body that is driven. Release it first");
        }
        force.set(newtons);
        torque.set(newtonMetres);
    }

    /** The motion's position is measured from the still surface at {@code from}, which is in the world. */
    public void drive(Vec2 from, Motion motion) {
        if (!Double.isFinite(from.length())) {
            throw new BadInputException("a body's position must be finite, not " + from);
        }
        driven = motion;
        drivenFrom = from;
        kinematic = true;
    }

    public void release() {
        kinematic = false;
    }

    @Nullable
    RigidBody body() {
        return body;
    }

    /** A position of its description, as metres from the middle of the grid as that stands now. */
    Vec2 metres(Vec2 position) {
        return position.fromCentre(world.scene().get(Water.SIZE))
                .plus(anchor.minus(world.window().centre()));
    }

    /** {@code drawn} is false for a model, which has its own materials. */
    void launch(Bodies bodies, Shape shape, boolean drawn) {
        Body.Start start = description.start();
        var spec =
                drawn ? new BodySpec(shape, description.density()) : new BodySpec(shape, description.density(), null);
        var attitude = new Attitude(start.yaw(), start.pitch(), start.roll());
        Vec2 at = metres(start.at());
        Motion motion = start.y().isPresent()
                ? Motion.atRest(
                        new Vector3f()
                                .set(
                                        at.x(),
                                        start.y().getAsDouble() - world.scene().get(Water.LEVEL),
                                        at.y()),
                        attitude)
                : spec.afloat(bodies.pond(), at.x(), at.y(), attitude);
        body = bodies.add(spec, driven == null ? motion : onGrid(driven));
        among = bodies;
        pulled = false;
    }

    void takeOut() {
        if (among != null && body != null) {
            among.remove(body);
        }
        body = null;
        among = null;
    }

    /** Before the tick that ends at {@code time}. {@code pointer} is where on the pond it is being dragged, if it is, and {@code helm} where in the world it is being steered. */
    void steer(double time, @Nullable Vec2 pointer, @Nullable Vec2 helm) {
        if (body == null) {
            return;
        }
        if (driven != null) {
            body.drive(onGrid(driven));
            driven = null;
        } else if (body.isKinematic() && !kinematic) {
            body.release();
        }
        if (body.isKinematic()) {
            return;
        }
        if (force.lengthSquared() + torque.lengthSquared() > 0) {
            body.push(force, torque);
        }
        Spring spring = spring(body.spec().shape(), time, pointer, helm);
        if (spring != null || pulled) {
            body.pull(spring);
        }
        pulled = spring != null;
    }

    private Motion onGrid(Motion motion) {
        return motion.shifted(world.window().centre().minus(drivenFrom));
    }

    private @Nullable Spring spring(Shape shape, double time, @Nullable Vec2 pointer, @Nullable Vec2 helm) {
        if (helm != null) {
            Vec2 to = helm.minus(world.window().centre());
            return Spring.toward(bow(shape), to.x(), to.y(), HELM_HERTZ);
        }
        if (pointer != null) {
            Vec2 to = pointer.fromCentre(world.scene().get(Water.SIZE));
            return Spring.toward(new Vector3f(), to.x(), to.y(), DRAG_HERTZ);
        }
        return description
                .tow()
                .map(tow -> towLine(tow, shape, time - description.span().time()))
                .orElse(null);
    }

    /** It is made fast forward of the centre, so that the bow follows it round at each end. */
    private Spring towLine(Body.Tow tow, Shape shape, double seconds) {
        Vec2 from = metres(description.start().at());
        Vec2 to = metres(tow.to());
        double length = Math.max(Math.hypot(to.x() - from.x(), to.y() - from.y()), 1e-9);
        Vec2 end = from.toward(to, 1 - Math.abs(tow.speed() * seconds / length % 2 - 1));
        double hertz = tow.speed() / (Math.PI * TOW_LAG * shape.radius());
        return Spring.toward(bow(shape), end.x(), end.y(), hertz);
    }

    static Vector3fc bow(Shape shape) {
        return new Vector3f(-0.6f * shape.low().x(), 0, 0);
    }
}
