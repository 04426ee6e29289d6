package dev.ripplewing.basin;

import dev.ripplewing.scene.Vec2;
import java.util.LinkedHashMap;
import java.util.Map;

/** Finds the weights with which the pyramid's terms add up to the dispersion of water of a given depth. */
final class WeightFit {
    /** Radians a cell: four cells a wave. */
    private static final double SHORTEST = 1.6;

    /** Waves shorter than this, about eight cells, count less and less. */
    private static final double TRUSTED = 0.8;

    private static final int DIRECTIONS = 6;

    private final BasinSpec spec;
    private final int levels;
    private final Map<PlaneWave, double[]> responses = new LinkedHashMap<>();

    WeightFit(BasinSpec spec, int levels) {
        this.spec = spec;
        this.levels = levels;
        // Only waves that the grid has room for, so that a narrow flume is fitted along its length.
        double leastX = 0.9 * Math.PI / spec.grid().width();
        double leastY = 0.9 * Math.PI / spec.grid().height();
        for (double length = SHORTEST; length >= Math.min(leastX, leastY); length /= Math.pow(2, 0.25)) {
            for (int i = 0; i <= DIRECTIONS; i++) {
                double angle = Math.PI / 2 * i / DIRECTIONS;
                var wave = new PlaneWave(length * Math.cos(angle), length * Math.sin(angle));
                if ((i == DIRECTIONS || wave.x() >= leastX) && (i == 0 || wave.y() >= leastY)) {
                    responses.put(wave, wave.responses(levels, shorterAlongX()));
                }
            }
        }
    }

    int levels() {
        return levels;
    }

    boolean shorterAlongX() {
        return spec.cellMetres().x() <= spec.cellMetres().y();
    }

    /**
     * In the order of {@link PlaneWave#responses}. They also make up for the errors of the leapfrog over sub-steps of
     * {@code seconds}, and of the differences that stand for surface tension.
     */
    double[] weights(double depth, double seconds) {
        Liquid liquid = spec.liquid();
        Vec2 cell = spec.cellMetres();
        boolean square = Math.abs(cell.x() / cell.y() - 1) < 1e-3;
        var fit = new LeastSquares(1 + 2 * levels);
        for (Map.Entry<PlaneWave, double[]> sample : responses.entrySet()) {
            PlaneWave wave = sample.getKey();
            double exact = liquid.angularFrequency(Math.hypot(wave.x() / cell.x(), wave.y() / cell.y()), depth);
            double stepped = seconds > 0 ? 2 / seconds * Math.sin(Math.min(exact * seconds, Math.PI) / 2) : exact;
            double target =
                    spec.unit() * stepped * stepped / (liquid.gravity() + liquid.capillarity() * wave.curvature(cell));
            double[] row = sample.getValue().clone();
            for (int i = 2; square && i < row.length; i += 2) {
                row[i] = 0;
            }
            fit.add(row, target, 1 / (target * (1 + Math.pow(Math.hypot(wave.x(), wave.y()) / TRUSTED, 6))));
        }
        return fit.solve();
    }

    /** The largest rise that a unit of potential gives in open water, over all waves, in 1/m. */
    double largestResponse(double[] weights) {
        double most = 0;
        for (int x = 0; x <= 16; x++) {
            for (int y = 0; y <= 16; y++) {
                var wave = new PlaneWave(Math.PI * x / 16, Math.PI * y / 16);
                most = Math.max(most, LeastSquares.dot(weights, wave.responses(levels, shorterAlongX())));
            }
        }
        return most / spec.unit();
    }
}
