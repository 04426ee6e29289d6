package dev.ripplewing.body;

import dev.ripplewing.scene.BadInputException;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Pulls a point of a body toward a point of the world. Its strength is a frequency, so one spring suits any mass, and
 * it is stable at any tick rate. A body that is towed at a speed v trails by {@code damping * v / (π * hertz)}, plus
 * what its drag stretches the spring.
 *
 * @param anchor along the body's axes, from its centre of mass
 * @param hertz at which the body would swing with no damping
 * @param damping 1 is critical
 * @param slack metres from the target within which it does not pull
 * @param level whether it pulls only sideways, and so leaves the body to float at its own height
 */
public record Spring(Vector3fc anchor, Vector3fc target, double hertz, double damping, double slack, boolean level) {
    public Spring {
        anchor = Vectors.finiteCopy("spring anchor", anchor);
        target = Vectors.finiteCopy("spring target", target);
        if (!(hertz > 0 && damping >= 0 && slack >= 0 && Double.isFinite(hertz + damping + slack))) {
            throw new BadInputException("a spring needs hertz above 0, and damping and slack of 0 or more, and has "
                    + hertz + ", " + damping + " and " + slack);
        }
    }

    /** A level, critically damped pull toward x and z: for a tether, a tow line or the pointer. */
    public static Spring toward(Vector3fc anchor, double x, double z, double hertz) {
        return new Spring(anchor, new Vector3f((float) x, 0, (float) z), hertz, 1, 0, true);
    }
}
