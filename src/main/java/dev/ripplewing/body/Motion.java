package dev.ripplewing.body;

import dev.ripplewing.scene.BadInputException;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/**
 * Where a body is and how it moves, along the world's axes.
 *
 * @param position of its centre of mass, in metres
 * @param spin radians a second
 */
public record Motion(Vector3fc position, Quaternionfc orientation, Vector3fc velocity, Vector3fc spin) {
    public Motion {
        position = Vectors.finiteCopy("position", position);
        velocity = Vectors.finiteCopy("velocity", velocity);
        spin = Vectors.finiteCopy("spin", spin);
        orientation = orientation.normalize(new Quaternionf());
        if (!orientation.isFinite()) {
            throw new BadInputException("a body's orientation must be finite and not zero. Give it a unit quaternion");
        }
    }

    public static Motion atRest(Vector3fc position, Attitude attitude) {
        return new Motion(position, attitude.orientation(), Vectors.ZERO, Vectors.ZERO);
    }

    public Attitude attitude() {
        return Attitude.of(orientation);
    }
}
