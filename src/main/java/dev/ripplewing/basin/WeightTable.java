package dev.ripplewing.basin;

import dev.ripplewing.scene.BadInputException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Locale;

/** The pyramid's weights for every depth of a bed, and the sub-steps that keep them stable. */
final class WeightTable {
    static final int MOST_SUB_STEPS = 4096;

    /** Among walls, the stiffest wave may be this much stiffer than any in open water. */
    static final double WALL_MARGIN = 1.5;

    static final int ROWS_PER_OCTAVE = 4;

    /** In cells. Water shallower than this is as shallow as can be: its weights go as its depth. */
    private static final double SHALLOW = 0.125;

    private final WeightFit fit;
    private final double shallowest;
    private final double[][] rows;
    private final int subSteps;
    private final double largestResponse;

    /** {@code stiffening} is that of {@link SurfacePressure}. */
    WeightTable(BasinSpec spec, BedGrid bed, double stiffening) {
        fit = new WeightFit(spec, levels(spec, bed.deepest()));
        shallowest = Math.min(bed.deepest(), Math.max(bed.shallowest(), SHALLOW * spec.unit()));
        double octaves = Math.log(bed.deepest() / shallowest) / Math.log(2);
        rows = new double[Math.max(2, 1 + (int) Math.ceil(ROWS_PER_OCTAVE * octaves))][];

        // The weights depend a little on the sub-step, and the sub-step on the weights.
        double response = fitRows(0);
        int steps = Math.max(1, (int) (0.85 * subStepsFor(spec, stiffening, response))) - 1;
        do {
            steps += 1 + steps / 32;
            if (steps > MOST_SUB_STEPS) {
                throw tooManySubSteps(spec, steps);
            }
            response = fitRows(spec.tickSeconds() / steps);
        } while (steps < subStepsFor(spec, stiffening, response));
        subSteps = steps;
        largestResponse = response;
    }

    /** Enough for the coarsest cell to be about as large as the depth, or as a good part of the grid if that is less. */
    static int levels(BasinSpec spec, double deepest) {
        double cells = Math.min(
                0.8 * deepest / spec.unit(),
                Math.max(spec.grid().width(), spec.grid().height()) / 3.0);
        return 1 + (int) Math.max(0, Math.ceil(Math.log(cells) / Math.log(2)));
    }

    int levels() {
        return fit.levels();
    }

    int subSteps() {
        return subSteps;
    }

    /** No wave rises faster than this many metres a second for each unit of potential. */
    double responseBound() {
        return WALL_MARGIN * largestResponse;
    }

    double shallowest() {
        return shallowest;
    }

    int rows() {
        return rows.length;
    }

    int columns() {
        return 1 + levels();
    }

    /** As the table of pack.comp. */
    void writeTo(ByteBuffer out) {
        for (double[] row : rows) {
            out.putFloat((float) row[0]).putFloat(0);
            for (int level = 0; level < levels(); level++) {
                float shared = (float) row[1 + 2 * level];
                float shorter = shared + (float) row[2 + 2 * level];
                out.putFloat(fit.shorterAlongX() ? shorter : shared).putFloat(fit.shorterAlongX() ? shared : shorter);
            }
        }
    }

    /** Returns the largest response, with each weight at its largest, since depths may change from cell to cell. */
    private double fitRows(double seconds) {
        double[] largest = new double[1 + 2 * levels()];
        for (int i = 0; i < rows.length; i++) {
            double[] row = fit.weights(shallowest * Math.pow(2, (double) i / ROWS_PER_OCTAVE), seconds);
            Arrays.setAll(largest, term -> Math.max(largest[term], row[term]));
            rows[i] = row;
        }
        return fit.largestResponse(largest);
    }

    /** The leapfrog is stable while (ω dt)² + 2 loss dt stays under 4, where viscosity takes loss dt of the potential. */
    private static double subStepsFor(BasinSpec spec, double stiffening, double response) {
        Liquid liquid = spec.liquid();
        double curvature = new PlaneWave(Math.PI, Math.PI).curvature(spec.cellMetres());
        double squared = WALL_MARGIN * response * (stiffening * liquid.gravity() + liquid.capillarity() * curvature);
        double loss = 4 * liquid.viscosity() * curvature;
        return spec.tickSeconds() * (1.02 * loss + Math.sqrt(loss * loss + 4 * squared)) / 4;
    }

    private static BadInputException tooManySubSteps(BasinSpec spec, int steps) {
        return new BadInputException(String.format(
                Locale.ROOT,
                "cells of %.3g mm need at least %d sub-steps a tick, and the most is %d. Use a coarser water.grid,"
                        + " a larger water.size, a higher tick_rate, or less viscosity or surface tension",
                1000 * spec.unit(),
                steps,
                MOST_SUB_STEPS));
    }
}
