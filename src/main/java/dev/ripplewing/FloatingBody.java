package dev.ripplewing;

import java.util.Optional;
import org.joml.Quaternionfc;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/**
 * The controls of a body in the water. Vectors are along the world's axes: y up, x along u and z along v.
 * Only the library implements this interface, and it may gain methods.
 */
public interface FloatingBody {
    /**
     * Where a body is and how it moves.
     *
     * @param position of its centre of mass, in metres
     * @param spin radians a second
     */
    record State(Vector3dc position, Quaternionfc orientation, Vector3fc velocity, Vector3fc spin) {}

    /**
     * A body at the end of a tick.
     *
     * @param force newtons from the water alone, averaged over the tick: buoyancy, waves and drag
     * @param torque newton metres about the centre of mass, likewise
     */
    record Reading(State state, Vector3fc force, Vector3fc torque) {}

    /** The latest tick that the GPU has finished, without waiting for more. Empty while it is not in the water. */
    Optional<Reading> read();

    /** Newtons at the centre of mass, and newton metres. They act in every tick until they are set again. */
    void setForce(Vector3fc force, Vector3fc torque);

    /**
     * Hands the body to your own physics. It starts the next tick in this state and keeps its velocity and spin,
     * whatever it meets. It still makes waves, and {@link #read} gives the water's force on it.
     */
    void drive(State state);

    /** Lets a driven body float on by itself. */
    void release();
}
