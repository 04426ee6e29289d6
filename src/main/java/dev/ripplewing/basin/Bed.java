package dev.ripplewing.basin;

import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Shore;
import dev.ripplewing.scene.Size;
import org.jspecify.annotations.Nullable;

/** The depth of the water and where it ends, at any resolution. It is stretched over the grid. */
public final class Bed {
    private final Size size;
    private final float[] depths;
    private final @Nullable Shore shore;

    private Bed(Size size, float[] depths, @Nullable Shore shore) {
        this.size = size;
        this.depths = depths;
        this.shore = shore;
    }

    public static Bed flat(double metres) {
        return of(new Size(1, 1), new float[] {(float) metres});
    }

    /** {@code depths} are metres, row by row from v = 0; 0 or less is land. The array is copied. */
    public static Bed of(Size size, float[] depths) {
        if (size.width() < 1 || size.height() < 1 || depths.length != size.area()) {
            throw new BadInputException("the bed has the wrong shape: " + depths.length + " depths do not make "
                    + size.height() + " rows of " + size.width() + ". Give one depth for each cell, row by row");
        }
        boolean anyWater = false;
        for (int i = 0; i < depths.length; i++) {
            if (!Float.isFinite(depths[i])) {
                throw new BadInputException("the bed has " + depths[i] + " at row " + i / size.width() + ", column "
                        + i % size.width() + ". Replace it by a depth in metres, or by 0 for land");
            }
            anyWater |= depths[i] > 0;
        }
        if (!anyWater) {
            throw new BadInputException("the bed has no water: every depth is 0 or less, which is land."
                    + " Give depths as positive metres; if these are elevations, negate them");
        }
        return new Bed(size, depths.clone(), null);
    }

    /** This bed, with land also wherever {@code outline} has it. */
    public Bed within(Shore outline) {
        return new Bed(size, depths, outline.hasLand() ? outline : null);
    }

    /** Metres at a position from 0 to 1; 0 on land. */
    public double depthAt(double u, double v) {
        return shoreDistance(u, v) > 0 ? depth(u, v, 0.5) : 0;
    }

    public Size size() {
        return size;
    }

    /** How many samples the finest description of the waterline has along u and along v. */
    public Size resolution() {
        return shore == null
                ? size
                : new Size(
                        Math.max(size.width(), shore.size().width()),
                        Math.max(size.height(), shore.size().height()));
    }

    /** Metres to the shore's waterline, positive on water. The bed's own land does not count. */
    double shoreDistance(double u, double v) {
        return shore == null ? Double.POSITIVE_INFINITY : shore.distance(u, v);
    }

    /** Beyond the edges, the nearest sample. */
    float sample(int x, int y) {
        return depths[
                Math.max(0, Math.min(y, size.height() - 1)) * size.width()
                        + Math.max(0, Math.min(x, size.width() - 1))];
    }

    /** Interpolated among the wet samples alone, so that a cliff stays one. 0 if they weigh less than {@code least}. */
    double depth(double u, double v, double least) {
        double x = u * size.width() - 0.5;
        double y = v * size.height() - 0.5;
        int left = (int) Math.floor(x);
        int top = (int) Math.floor(y);
        double wet = 0;
        double sum = 0;
        for (int i = 0; i < 4; i++) {
            double depth = sample(left + i % 2, top + i / 2);
            if (depth > 0) {
                double weight = (1 - Math.abs(left + i % 2 - x)) * (1 - Math.abs(top + (i >> 1) - y));
                wet += weight;
                sum += weight * depth;
            }
        }
        return wet > least ? sum / wet : 0;
    }
}
