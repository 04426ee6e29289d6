package dev.ripplewing.body;

import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Vec2;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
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

    /** As measured from a point that lies so many metres along x and z. */
    public Motion shifted(Vec2 metres) {
        return new Motion(
                position.sub((float) metres.x(), 0, (float) metres.y(), new Vector3f()), orientation, velocity, spin);
    }

    public Attitude attitude() {
        return Attitude.of(orientation);
    }
}
