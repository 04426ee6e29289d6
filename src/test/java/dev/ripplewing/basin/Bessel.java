package dev.ripplewing.basin;

import java.util.function.DoubleUnaryOperator;

/** Bessel functions of whole order, from their integrals. */
final class Bessel {
    private static final int SAMPLES = 400;

    private Bessel() {}

    static double j(int order, double x) {
        return integral(Math.PI, t -> Math.cos(order * t - x * Math.sin(t))) / Math.PI;
    }

    static double y(int order, double x) {
        double sign = order % 2 == 0 ? 1 : -1;
        double tail =
                integral(6, t -> (Math.exp(order * t) + sign * Math.exp(-order * t)) * Math.exp(-x * Math.sinh(t)));
        return (integral(Math.PI, t -> Math.sin(x * Math.sin(t) - order * t)) - tail) / Math.PI;
    }

    /** By Simpson's rule, from 0. */
    static double integral(double end, DoubleUnaryOperator function) {
        double sum = function.applyAsDouble(0) + function.applyAsDouble(end);
        for (int i = 1; i < SAMPLES; i++) {
            sum += (i % 2 == 0 ? 2 : 4) * function.applyAsDouble(end * i / SAMPLES);
        }
        return sum * end / SAMPLES / 3;
    }
}
