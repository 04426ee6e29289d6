package dev.ripplewing.basin;

import dev.ripplewing.scene.Vec2;

/** A wave in open water, in radians a cell along x and y, and what each term of the pyramid does to it. */
record PlaneWave(double x, double y) {
    /** The share of the twist that each Laplacian gives back, which leaves the least dependence on direction. */
    private static final double TWIST = 0.25;

    /** Minus the five-point Laplacian, in square radians a metre. */
    double curvature(Vec2 cellMetres) {
        return difference(x) / Math.pow(cellMetres.x(), 2) + difference(y) / Math.pow(cellMetres.y(), 2);
    }

    /**
     * The response to each unknown weight: the detail's; then for each level one that both axes share, and one that
     * only the axis with the shorter cells has.
     */
    double[] responses(int levels, boolean shorterAlongX) {
        double[] responses = new double[1 + 2 * levels];
        double passed = 1;
        for (int level = 0; level < levels; level++) {
            double alongX = difference(Math.scalb(x, level));
            double alongY = difference(Math.scalb(y, level));
            double blur = (1 - alongX / 4) * (1 - alongY / 4);
            if (level == 0) {
                responses[0] = (1 - blur) * (1 - blur);
            }
            double reaching = Math.scalb(passed * blur * blur, -2 * level);
            responses[1 + 2 * level] = reaching * (alongX + alongY - TWIST * alongX * alongY);
            responses[2 + 2 * level] = reaching * (shorterAlongX ? alongX : alongY);
            // Two blurs and the mean of a block, once down and once up.
            passed *= Math.pow(blur, 5);
        }
        return responses;
    }

    private static double difference(double radians) {
        return 2 - 2 * Math.cos(radians);
    }
}
