package dev.ripplewing.bench.report;

import dev.ripplewing.bench.report.Run.Measure;
import java.util.Locale;

/** How much longer something took, in percent, with its 95% confidence interval. The bounds are NaN if it has none. */
record Change(double percent, double low, double high) {
    /** Student's t at 97.5%, for 1 to 10 degrees of freedom. */
    private static final double[] T = {12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228};

    /** Welch's interval for the logarithm of the ratio. */
    static Change between(Measure before, Measure after) {
        double ratio = after.millis() / before.millis();
        int n = before.batches().size();
        int m = after.batches().size();
        double margin = Double.NaN;
        if (n > 1 && m > 1) {
            double a = before.relativeVariance();
            double b = after.relativeVariance();
            double freedom = (a + b) * (a + b) / (a * a / (n - 1) + b * b / (m - 1));
            margin = a + b == 0 ? 0 : student(freedom) * Math.sqrt(a + b);
        }
        return new Change(
                100 * (ratio - 1), 100 * (ratio * Math.exp(-margin) - 1), 100 * (ratio * Math.exp(margin) - 1));
    }

    /** Without an interval, the change is taken at its word. */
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

    /** Rounds the degrees of freedom down, which errs on the wide side. Past the table, a series in their inverse. */
    private static double student(double freedom) {
        int whole = Math.max(1, (int) (freedom + 1e-9));
        return whole <= T.length ? T[whole - 1] : 1.96 + (2.372 + 3.1 / whole) / whole;
    }
}
