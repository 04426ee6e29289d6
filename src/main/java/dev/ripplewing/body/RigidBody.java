package dev.ripplewing.body;

import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Vec2;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** One of {@link Bodies}, and a program's controls over it. Each takes effect with the next tick. */
public final class RigidBody {
    private final BodySpec spec;
    private final int index;
    private final Vector3f force = new Vector3f();
    private final Vector3f torque = new Vector3f();
    private @Nullable Spring spring;
    private boolean kinematic;
    private Motion placed;

    /** The bits of {@link BodyEdit} that the GPU has yet to hear of. */
    private int changes;

    RigidBody(BodySpec spec, int index, Motion start) {
        this.spec = spec;
        this.index = index;
        placed = start;
        changes = BodyEdit.PLACE | BodyEdit.RENEW;
    }

    public BodySpec spec() {
        return spec;
    }

    /** Its place in {@link Bodies#poses}, which is its own until it is removed. */
    public int index() {
        return index;
    }

    /** Adds newtons at the centre of mass and newton metres, along the world's axes, for one tick. */
    public void push(Vector3fc newtons, Vector3fc newtonMetres) {
        requireFree("pushed");
        Vector3fc checkedTorque = Vectors.finiteCopy("torque", newtonMetres);
        force.add(Vectors.finiteCopy("force", newtons));
        torque.add(checkedTorque);
        changes |= BodyEdit.STEER;
    }

    /** Replaces the body's spring, which stays until the next call. Null lets go. */
    public void pull(@Nullable Spring next) {
        if (next != null) {
            requireFree("pulled");
        }
        spring = next;
        changes |= BodyEdit.STEER;
    }

    /**
     * Makes the body kinematic: it starts the next tick with this motion and keeps its velocity and spin, whatever the
     * water, the land or other bodies do. Call it each tick, and read the water's force from the readings.
     */
    public void drive(Motion motion) {
        kinematic = true;
        placed = motion;
        changes |= BodyEdit.PLACE;
    }

    /** Lets a kinematic body go on by itself. */
    public void release() {
        kinematic = false;
        changes |= BodyEdit.STEER;
    }

    public boolean isKinematic() {
        return kinematic;
    }

    /** Where it was last put by a program. */
    Motion placed() {
        return placed;
    }

    void shift(Vec2 metres) {
        placed = placed.shifted(metres);
    }

    void mark(int change) {
        changes |= change;
    }

    /** What has changed since the last call. */
    int takeChanges() {
        int taken = changes;
        changes = 0;
        return taken;
    }

    BodyControl control() {
        return BodyControl.of(force, torque, spring);
    }

    void endTick() {
        if (!force.equals(0, 0, 0) || !torque.equals(0, 0, 0)) {
            force.zero();
            torque.zero();
            changes |= BodyEdit.STEER;
        }
    }

    private void requireFree(String verb) {
        if (kinematic) {
            throw new BadInputException("a kinematic body cannot be " + verb + ". Release it first, or drive it there");
        }
    }
}
