package dev.ripplewing.basin;

import dev.ripplewing.scene.BadInputException;

/**
 * What waves depend on besides depth, and the linear theory that follows from it.
 *
 * @param gravity metres a second squared
 * @param capillarity surface tension over density, in m³/s²
 * @param viscosity kinematic, in m²/s
 */
public record Liquid(double gravity, double capillarity, double viscosity) {
    public Liquid {
        if (!(gravity > 0 && capillarity >= 0 && viscosity >= 0)) {
            throw new BadInputException("gravity must be above 0, and surface tension and viscosity 0 or more");
        }
    }

    /** Radians a second, for a wavenumber in radians a metre. */
    public double angularFrequency(double wavenumber, double depth) {
        return Math.sqrt(
                (gravity + capillarity * wavenumber * wavenumber) * wavenumber * Math.tanh(wavenumber * depth));
    }

    /** The inverse of {@link #angularFrequency}, by bisection of its logarithm. */
    public double wavenumber(double angularFrequency, double depth) {
        double low = 1e-9;
        double high = 1e9;
        for (int i = 0; i < 50; i++) {
            double middle = Math.sqrt(low * high);
            if (angularFrequency(middle, depth) < angularFrequency) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Metres a second at which a wave's energy travels. */
    public double groupSpeed(double wavenumber, double depth) {
        double step = 1e-4 * wavenumber;
        return (angularFrequency(wavenumber + step, depth) - angularFrequency(wavenumber - step, depth)) / (2 * step);
    }
}
