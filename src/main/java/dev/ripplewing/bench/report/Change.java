package dev.ripplewing.bench.report;

import dev.ripplewing.bench.StudentT;
import dev.ripplewing.bench.report.Run.Measure;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** How much longer something took, in percent, with its 95% confidence interval. The bounds are NaN if it has none. */
record Change(double percent, double low, double high) {
    /** Stands in for a cost of zero or less, of which there is no percentage. */
    private static final double LEAST_COST_MILLIS = 1e-6;

    static Change between(Run.Kind kind, Measure before, Measure after) {
        return kind == Run.Kind.EFFECT ? betweenCosts(before, after) : between(before, after);
    }

    /** Welch's interval for the logarithm of the ratio. */
    static Change between(Measure before, Measure after) {
        double ratio = after.millis() / before.millis();
        double margin = margin(before, after, Measure::relativeVariance);
        return new Change(
                100 * (ratio - 1), 100 * (ratio * Math.exp(-margin) - 1), 100 * (ratio * Math.exp(margin) - 1));
    }

    /** Without an interval, its size alone decides. */
    boolean exceeds(double limitPercent) {
        return percent > limitPercent && (Double.isNaN(low) || low > 0);
    }

    String verdict() {
        if (Double.isNaN(low)) {
            return "untested";
        }
        return low > 0 ? "slower" : high < 0 ? "faster" : "unclear";
    }

    String size() {
        return String.format(Locale.ROOT, "%+.1f%%", percent);
    }

    String interval() {
        return Double.isNaN(low) ? "too few samples" : String.format(Locale.ROOT, "%+.1f%% to %+.1f%%", low, high);
    }

    /** A cost is a difference, which noise can make negative. Its change is a share of it, or of its standard error if that is larger. */
    private static Change betweenCosts(Measure before, Measure after) {
        double percent = 100 / Math.max(LEAST_COST_MILLIS, Math.max(before.millis(), Math.sqrt(before.variance())));
        double more = after.millis() - before.millis();
        double margin = margin(before, after, Measure::variance);
        return new Change(percent * more, percent * (more - margin), percent * (more + margin));
    }

    private static double margin(Measure before, Measure after, ToDoubleFunction<Measure> variance) {
        int n = before.batches().size();
        int m = after.batches().size();
        if (n < 2 || m < 2) {
            return Double.NaN;
        }
        double a = variance.applyAsDouble(before);
        double b = variance.applyAsDouble(after);
        double freedom = (a + b) * (a + b) / (a * a / (n - 1) + b * b / (m - 1));
        return a + b == 0 ? 0 : StudentT.factor(freedom) * Math.sqrt(a + b);
    }
}
