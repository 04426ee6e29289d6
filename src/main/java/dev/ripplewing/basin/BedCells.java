package dev.ripplewing.basin;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A bed on the solver's grid: for each cell its share of water, its depth, and whether the faces after it are open. */
final class BedCells implements BedGrid {
    /** Samples across a cell that the waterline may cross, unless the bed is finer still. */
    private static final int SAMPLES = 8;

    private static final int MOST_SAMPLES = 64;

    private final Bed bed;
    private final Size grid;
    private final double cellDiagonal;
    private final int samples;

    /** Whether the bed is coarser than the grid, so that its waterline is rounded and not made of steps. */
    private final boolean magnified;

    private final float[] shares;
    private final float[] depths;
    private final BitSet nearLand = new BitSet();
    private final DoubleSummaryStatistics range = new DoubleSummaryStatistics();

    BedCells(BasinSpec spec) {
        bed = spec.bed();
        grid = spec.grid();
        cellDiagonal = Math.hypot(spec.cellMetres().x(), spec.cellMetres().y());
        Size finest = bed.resolution();
        int ratio = Math.max(finest.width() / grid.width(), finest.height() / grid.height());
        samples = Math.min(MOST_SAMPLES, Math.max(SAMPLES, 2 * ratio));
        magnified = bed.size().width() < grid.width() || bed.size().height() < grid.height();
        shares = new float[Math.toIntExact(grid.area())];
        depths = new float[shares.length];
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                measure(x, y);
            }
        }
        if (range.getCount() == 0) {
            throw new BadInputException("no cell of the " + grid + " grid holds water: the bed's water is too narrow"
                    + " for it, or lies outside the shore. Use a finer water.grid, or widen the water");
        }
    }

    @Override
    public double shallowest() {
        return range.getMin();
    }

    @Override
    public double deepest() {
        return range.getMax();
    }

    @Override
    public double depthAt(double u, double v) {
        int x = (int) Math.max(0, Math.min(u * grid.width(), grid.width() - 1));
        int y = (int) Math.max(0, Math.min(v * grid.height(), grid.height() - 1));
        return depths[y * grid.width() + x];
    }

    @Override
    public double meanDepth(Vec2 from, Vec2 to) {
        return BedGrid.meanAlong(this, grid, from, to);
    }

    @Override
    public double meanDepth() {
        return range.getAverage();
    }

    @Override
    public boolean sameAs(BedGrid other) {
        return other instanceof BedCells cells
                && Arrays.equals(depths, cells.depths)
                && Arrays.equals(shares, cells.shares);
    }

    @Override
    public boolean moveTo(long column, long row) {
        return false;
    }

    @Override
    public void fill(Commands cmd, Image cells) {
        Transfers.upload(cmd, cells, this::writeTo);
    }

    private void writeTo(ByteBuffer out) {
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                out.putFloat(shares[y * grid.width() + x]);
                out.putFloat(x + 1 < grid.width() && joined(x, y, 1, 0) ? 1 : 0);
                out.putFloat(y + 1 < grid.height() && joined(x, y, 0, 1) ? 1 : 0);
                out.putFloat(depths[y * grid.width() + x]);
            }
        }
    }

    private void measure(int x, int y) {
        int cell = y * grid.width() + x;
        double u = (x + 0.5) / grid.width();
        double v = (y + 0.5) / grid.height();
        double shore = bed.shoreDistance(u, v);
        DoubleSummaryStatistics under = samplesUnder(x, y);
        if (shore < -cellDiagonal || under.getMax() <= 0) {
            return;
        }
        boolean plain = shore > cellDiagonal && under.getMin() > 0;
        nearLand.set(cell, !plain);
        shares[cell] = plain ? 1 : wetShare(x, y);
        if (shares[cell] > 0) {
            double middle = bed.depth(u, v, 0);
            depths[cell] = (float)
                    (under.getMin() > 0 && !magnified ? under.getAverage() : middle > 0 ? middle : under.getMax());
            range.accept(depths[cell]);
        }
    }

    /** The bed's samples that have a say in a cell. */
    private DoubleSummaryStatistics samplesUnder(int x, int y) {
        double across = (double) bed.size().width() / grid.width();
        double down = (double) bed.size().height() / grid.height();
        double margin = magnified ? 0.5 : -1e-6;
        var under = new DoubleSummaryStatistics();
        for (int row = (int) (y * down - margin); row < (y + 1) * down + margin; row++) {
            for (int column = (int) (x * across - margin); column < (x + 1) * across + margin; column++) {
                under.accept(bed.sample(column, row));
            }
        }
        return under;
    }

    private float wetShare(int x, int y) {
        double midX = x + 0.5;
        double midY = y + 0.5;
        // A strip of land through the middle of a cell would leave water on both sides, joined by the cell.
        boolean split = (wet(midX - 1, midY) && wet(midX + 1, midY)) || (wet(midX, midY - 1) && wet(midX, midY + 1));
        if (split && !wet(midX, midY)) {
            return 0;
        }
        int count = 0;
        for (int row = 0; row < samples; row++) {
            for (int column = 0; column < samples; column++) {
                count += wet(x + (column + 0.5) / samples, y + (row + 0.5) / samples) ? 1 : 0;
            }
        }
        float share = (float) count / (samples * samples);
        return share < 1 / 32f ? 0 : share;
    }

    /** Whether water can pass from a cell to the next, which land thinner than a cell may prevent. */
    private boolean joined(int x, int y, int stepX, int stepY) {
        int cell = y * grid.width() + x;
        if (!nearLand.get(cell) && !nearLand.get(cell + stepX + stepY * grid.width())) {
            return true;
        }
        double midX = x + 0.5;
        double midY = y + 0.5;
        if (wet(midX, midY) && wet(midX + stepX, midY + stepY)) {
            return offsets().allMatch(t -> wet(midX + t * stepX, midY + t * stepY));
        }
        return offsets().anyMatch(t -> wet(x + (stepX > 0 ? 1 : t), y + (stepY > 0 ? 1 : t)));
    }

    private DoubleStream offsets() {
        return IntStream.range(0, samples).mapToDouble(i -> (i + 0.5) / samples);
    }

    /** At a position in cells. */
    private boolean wet(double x, double y) {
        double u = x / grid.width();
        double v = y / grid.height();
        double depth = magnified
                ? bed.depth(u, v, 0.5)
                : bed.sample(
                        (int) (u * bed.size().width()), (int) (v * bed.size().height()));
        return depth > 0 && bed.shoreDistance(u, v) > 0;
    }
}
