package dev.ripplewing.ripple;

import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.Vec2;

/** A splat's shape as field.glsl numbers it, with the radii beyond which it adds under a millionth of its height. */
enum Profile {
    CONE(0, 1),
    GAUSSIAN(1, 4),
    CRATER(2, 4.2f),
    STROKE(3, 7.5f);

    final int code;
    private final float reach;

    Profile(int code, float reach) {
        this.code = code;
        this.reach = reach;
    }

    /** The reach in radii, allowing that field.glsl turns a cone narrower than a cell into a Gaussian. */
    float reachOn(Vec2 cellMetres, float radius) {
        return this == CONE && radius < (float) Math.max(cellMetres.x(), cellMetres.y()) ? GAUSSIAN.reach : reach;
    }

    static Profile of(Drop.Shape shape) {
        return switch (shape) {
            case CONE -> CONE;
            case GAUSSIAN -> GAUSSIAN;
            case CRATER -> CRATER;
        };
    }
}
