package dev.ripplewing.ripple;

import dev.ripplewing.scene.Drop;

/** A splat's shape as field.glsl numbers it, with the radii beyond which it adds under a millionth of its height. */
enum Profile {
    CONE(0, 1),
    GAUSSIAN(1, 4),
    CRATER(2, 4.2f),
    FURROW(3, 7.5f);

    final int code;
    final float reach;

    Profile(int code, float reach) {
        this.code = code;
        this.reach = reach;
    }

    static Profile of(Drop.Shape shape) {
        return switch (shape) {
            case CONE -> CONE;
            case GAUSSIAN -> GAUSSIAN;
            case CRATER -> CRATER;
        };
    }
}
