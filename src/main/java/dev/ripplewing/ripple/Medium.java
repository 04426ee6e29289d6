package dev.ripplewing.ripple;

import dev.ripplewing.basin.Liquid;

/**
 * The liquid, in metres and seconds.
 *
 * @param viscosity kinematic
 */
public record Medium(double depth, double gravity, double surfaceTension, double density, double viscosity) {
    /** The basin divides by gravity. This much moves no wave by a cell in a day. */
    private static final double LEAST_GRAVITY = 1e-15;

    public Liquid liquid() {
        return new Liquid(Math.max(gravity, LEAST_GRAVITY), capillarity(), viscosity);
    }

    double capillarity() {
        return surfaceTension / density;
    }
}
