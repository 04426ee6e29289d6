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

    private final Body description;
    private final Vector3f force = new Vector3f();
    private final Vector3f torque = new Vector3f();

    /** What {@link #drive} has asked for since the last tick. */
    private @Nullable Motion driven;

    private boolean kinematic;
    private boolean pulled;

    // Null while it is not in the water.
    private @Nullable RigidBody body;
    private @Nullable Bodies among;

    TrackedBody(Body description) {
        this.description = description;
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

    public void drive(Motion motion) {
        driven = motion;
        kinematic = true;
    }

    public void release() {
        kinematic = false;
    }

    @Nullable
    RigidBody body() {
        return body;
    }

    void launch(Bodies bodies, Shape shape) {
        Body.Start start = description.start();
        var spec = new BodySpec(shape, description.density());
        var attitude = new Attitude(start.yaw(), start.pitch(), start.roll());
        Vec2 at = start.at().fromCentre(bodies.pond().metres());
        Motion motion = start.y().isPresent()
                ? Motion.atRest(new Vector3f().set(at.x(), start.y().getAsDouble(), at.y()), attitude)
                : spec.afloat(bodies.pond(), at.x(), at.y(), attitude);
        body = bodies.add(spec, driven == null ? motion : driven);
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

    /** Before the tick that ends at {@code time}. {@code pointer} is where on the pond it is being dragged, if it is. */
    void steer(double time, @Nullable Vec2 pointer, Vec2 pond) {
        if (body == null) {
            return;
        }
        if (driven != null) {
            body.drive(driven);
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
        Spring spring = spring(body.spec().shape(), time, pointer, pond);
        if (spring != null || pulled) {
            body.pull(spring);
        }
        pulled = spring != null;
    }

    private @Nullable Spring spring(Shape shape, double time, @Nullable Vec2 pointer, Vec2 pond) {
        if (pointer != null) {
            Vec2 to = pointer.fromCentre(pond);
            return Spring.toward(new Vector3f(), to.x(), to.y(), DRAG_HERTZ);
        }
        return description
                .tow()
                .map(tow -> towLine(tow, shape, time - description.span().time(), pond))
                .orElse(null);
    }

    /** It is made fast forward of the centre, so that the bow follows it round at each end. */
    private Spring towLine(Body.Tow tow, Shape shape, double seconds, Vec2 pond) {
        Vec2 from = description.start().at().fromCentre(pond);
        Vec2 to = tow.to().fromCentre(pond);
        double length = Math.max(Math.hypot(to.x() - from.x(), to.y() - from.y()), 1e-9);
        Vec2 end = from.toward(to, 1 - Math.abs(tow.speed() * seconds / length % 2 - 1));
        double hertz = tow.speed() / (Math.PI * TOW_LAG * shape.radius());
        return Spring.toward(new Vector3f(-0.6f * shape.low().x(), 0, 0), end.x(), end.y(), hertz);
    }
}
