package dev.ripplewing.ripple;

/**
 * The liquid, in metres and seconds.
 *
 * @param viscosity kinematic
 */
public record Medium(double depth, double gravity, double surfaceTension, double density, double viscosity) {
    double capillarity() {
        return surfaceTension / density;
    }
}
