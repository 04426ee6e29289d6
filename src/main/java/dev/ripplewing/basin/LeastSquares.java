package dev.ripplewing.basin;

import java.util.BitSet;

/** Finds the non-negative x that brings the sum of (row · x - target)² lowest, by Lawson and Hanson's method. */
final class LeastSquares {
    /** Keeps the equations solvable when two unknowns do the same. */
    private static final double RIDGE = 1e-8;

    private final double[][] normal;
    private final double[] moment;

    LeastSquares(int unknowns) {
        normal = new double[unknowns][unknowns];
        moment = new double[unknowns];
    }

    void add(double[] row, double target, double weight) {
        for (int i = 0; i < row.length; i++) {
            double weighted = weight * weight * row[i];
            moment[i] += weighted * target;
            for (int j = 0; j < row.length; j++) {
                normal[i][j] += weighted * row[j];
            }
        }
    }

    static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }

    double[] solve() {
        double[] x = new double[moment.length];
        BitSet free = new BitSet();
        for (int round = 0; round < 4 * x.length; round++) {
            int best = steepest(x, free);
            if (best < 0) {
                break;
            }
            free.set(best);
            boolean arrived = false;
            while (!arrived) {
                arrived = approach(x, unconstrained(free.stream().toArray()), free);
            }
        }
        return x;
    }

    /** The unknown, now held at zero, that would lower the sum fastest; -1 if none would. */
    private int steepest(double[] x, BitSet free) {
        int best = -1;
        double most = 1e-9;
        for (int i = free.nextClearBit(0); i < x.length; i = free.nextClearBit(i + 1)) {
            double slope = (moment[i] - dot(normal[i], x)) / Math.sqrt(normal[i][i]);
            if (slope > most) {
                most = slope;
                best = i;
            }
        }
        return best;
    }

    /** Moves toward {@code goal} until an unknown reaches zero, and holds it there. True if none did. */
    private static boolean approach(double[] x, double[] goal, BitSet free) {
        double share = 1;
        int first = -1;
        for (int i = 0; i < x.length; i++) {
            if (goal[i] < 0 && x[i] / (x[i] - goal[i]) < share) {
                share = x[i] / (x[i] - goal[i]);
                first = i;
            }
        }
        for (int i = 0; i < x.length; i++) {
            x[i] = i == first ? 0 : Math.max(0, x[i] + share * (goal[i] - x[i]));
        }
        if (first >= 0) {
            free.clear(first);
        }
        return first < 0;
    }

    /** By Gauss-Jordan elimination, which needs no pivoting on a positive definite matrix. */
    private double[] unconstrained(int[] free) {
        int count = free.length;
        double[][] rows = new double[count][count + 1];
        for (int i = 0; i < count; i++) {
            for (int j = 0; j < count; j++) {
                rows[i][j] = normal[free[i]][free[j]] * (i == j ? 1 + RIDGE : 1);
            }
            rows[i][count] = moment[free[i]];
        }
        for (int pivot = 0; pivot < count; pivot++) {
            for (int i = 0; i < count; i++) {
                double factor = i == pivot ? 0 : rows[i][pivot] / rows[pivot][pivot];
                for (int j = pivot; j <= count; j++) {
                    rows[i][j] -= factor * rows[pivot][j];
                }
            }
        }
        double[] x = new double[moment.length];
        for (int i = 0; i < count; i++) {
            x[free[i]] = rows[i][count] / rows[i][i];
        }
        return x;
    }
}
