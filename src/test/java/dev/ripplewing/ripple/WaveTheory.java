package dev.ripplewing.ripple;

import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Water;

/** Linear water waves, in doubles. */
record WaveTheory(Scene scene) {
    private static final int SAMPLES = 2000;
    private static final int BESSEL_SAMPLES = 200;

    /** Radians a second, for a wavenumber in radians a metre. */
    double frequency(double k) {
        double capillarity = scene.get(Water.SURFACE_TENSION) / scene.get(Water.DENSITY);
        return Math.sqrt(
                (scene.get(Water.GRAVITY) * k + capillarity * k * k * k) * Math.tanh(k * scene.get(Water.DEPTH)));
    }

    /** The amplitude of a standing wave that was 1 and at rest at time 0. */
    double amplitude(double k, double seconds) {
        return Math.exp(-2 * scene.get(Water.VISCOSITY) * k * k * seconds) * Math.cos(frequency(k) * seconds);
    }

    /** The Cauchy-Poisson integral: the height at distance r from a Gaussian drop of radius a and height 1. */
    double gaussianDrop(double a, double r, double seconds) {
        double step = 8 / a / SAMPLES;
        double sum = 0;
        for (int i = 0; i < SAMPLES; i++) {
            double k = (i + 0.5) * step;
            sum += a * a / 2 * Math.exp(-k * k * a * a / 4) * amplitude(k, seconds) * besselJ0(k * r) * k * step;
        }
        return sum;
    }

    /** By Bessel's integral, which the midpoint rule gets exactly while x is under twice the samples. */
    private static double besselJ0(double x) {
        double sum = 0;
        for (int i = 0; i < BESSEL_SAMPLES; i++) {
            sum += Math.cos(x * Math.sin((i + 0.5) * Math.PI / 2 / BESSEL_SAMPLES));
        }
        return sum / BESSEL_SAMPLES;
    }
}
