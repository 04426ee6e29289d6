package dev.ripplewing.overlay;

import java.math.BigDecimal;
import java.math.MathContext;

/**
 * Spreads a setting's range along a slider. Ranges such as 0 to 10,000,000 are common, so the scale is asinh: linear
 * within a knee's distance of an anchor, and logarithmic beyond, in both directions.
 */
record SliderScale(double min, double max, double anchor, double knee) {
    /** A range up to this many times the usual value is fine as it is. */
    private static final double NARROW = 25;

    /** A range around a usual value of zero is linear up to this size, which covers angles in degrees. */
    private static final double WIDEST_LINEAR = 1000;

    private static final MathContext THREE_DIGITS = new MathContext(3);

    /** The scale that gives fine control around the value {@code usual}. */
    static SliderScale of(double min, double max, double usual) {
        double span = max - min;
        double headroom = max - usual;
        if (headroom > 0 && headroom * NARROW < span) {
            return new SliderScale(min, max, max, headroom / 10); // a factor just under 1, such as damping
        }
        if (usual == 0 ? span <= WIDEST_LINEAR : span <= NARROW * Math.abs(usual)) {
            return new SliderScale(min, max, 0, Math.max(1, span) * WIDEST_LINEAR);
        }
        return new SliderScale(min, max, 0, usual == 0 ? 1 : Math.abs(usual) / 4);
    }

    /** From 0 to 1. */
    double position(double value) {
        return (warp(value) - warp(min)) / (warp(max) - warp(min));
    }

    /** Rounded to three digits, so that a saved scene reads background. */
    double value(double position) {
        if (position <= 0 || position >= 1) {
            return position <= 0 ? min : max;
        }
        double offset = knee * Math.sinh(warp(min) + position * (warp(max) - warp(min)));
        double rounded = BigDecimal.valueOf(offset)
                .round(THREE_DIGITS)
                .add(BigDecimal.valueOf(anchor))
                .doubleValue();
        return Math.max(min, Math.min(max, rounded));
    }

    private double warp(double value) {
        double x = (value - anchor) / knee;
        return Math.copySign(Math.log(Math.abs(x) + Math.hypot(x, 1)), x);
    }
}
