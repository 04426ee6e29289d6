package dev.ripplewing.body;

import dev.ripplewing.scene.BadInputException;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Guards the vectors that a program hands in: they are mutable, and one NaN would spread through all the water. */
final class Vectors {
    static final Vector3fc ZERO = new Vector3f();

    private Vectors() {}

    static Vector3fc finiteCopy(String name, Vector3fc vector) {
        if (!vector.isFinite()) {
            throw new BadInputException("a body's " + name + " must be three finite numbers, and is [" + vector.x()
                    + ", " + vector.y() + ", " + vector.z() + "]");
        }
        return new Vector3f(vector);
    }
}
