package dev.ripplewing.bench;

/** Student's t distribution, for 95% confidence intervals. */
public final class StudentT {
    /** At 97.5%, for 1 to 10 degrees of freedom. */
    private static final double[] T = {12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228};

    private StudentT() {}

    /**
     * Half the interval's width, in standard errors. Rounds the degrees of freedom down, which errs on the wide side.
     * Past the table, a series in their inverse.
     */
    public static double factor(double freedom) {
        int whole = Math.max(1, (int) (freedom + 1e-9));
        return whole <= T.length ? T[whole - 1] : 1.96 + (2.372 + 3.1 / whole) / whole;
    }
}
