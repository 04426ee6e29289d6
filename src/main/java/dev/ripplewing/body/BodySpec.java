package dev.ripplewing.body;

import dev.ripplewing.scene.BadInputException;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * What a body is.
 *
 * @param density kilograms a cubic metre, over the shape's whole volume
 * @param color linear red, green and blue for {@link BodyRenderer}; null if another shader draws it
 */
public record BodySpec(
        Shape shape, double density, @Nullable Vector3fc color) {
    private static final double LIGHTEST = 0.1;
    private static final double DENSEST = 1e6;

    public BodySpec {
        if (!(density >= LIGHTEST && density <= DENSEST)) {
            throw new BadInputException("a body's density must be from 0.1 to 1000000 kg/m³, and is " + density
                    + ". Wood is about 500, and water 1000");
        }
    }

    /** In the shape's usual colour. */
    public BodySpec(Shape shape, double density) {
        this(
                shape,
                density,
                switch (shape.kind) {
                    case BOX -> new Vector3f(0.52f, 0.3f, 0.12f);
                    case SPHERE -> new Vector3f(0.75f, 0.07f, 0.04f);
                    case DISC -> new Vector3f(0.1f, 0.3f, 0.06f);
                    case HULL -> new Vector3f(0.55f, 0.08f, 0.05f);
                });
    }

    /** Kilograms. */
    public double mass() {
        return density * shape.volume();
    }

    /**
     * At rest over x and z, at the height where it displaces its own weight. A body that is denser than the water is
     * just covered.
     */
    public Motion afloat(Pond pond, double x, double z, Attitude attitude) {
        double y = shape.floatingHeight(density / pond.density(), attitude.orientation());
        return Motion.atRest(new Vector3f().set(x, y, z), attitude);
    }
}
