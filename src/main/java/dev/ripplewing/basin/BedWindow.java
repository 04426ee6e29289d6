package dev.ripplewing.basin;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import java.nio.ByteBuffer;

/** The part of a {@link WorldBed} that lies under the grid. */
final class BedWindow implements BedGrid {
    /** The push constants of bed_window.comp. */
    record BedOffset(int left, int top, int cellsPerTexel, float outside) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putInt(left).putInt(top).putInt(cellsPerTexel).putFloat(outside);
        }
    }

    private final WorldBed bed;
    private final Size grid;
    private final BasinPipelines pipelines;
    private long column;
    private long row;

    BedWindow(WorldBed bed, Size grid, BasinPipelines pipelines) {
        this.bed = bed;
        this.grid = grid;
        this.pipelines = pipelines;
    }

    @Override
    public double shallowest() {
        return bed.range().getMin();
    }

    @Override
    public double deepest() {
        return bed.deepest();
    }

    @Override
    public double meanDepth() {
        return bed.range().getAverage();
    }

    @Override
    public double meanDepth(Vec2 from, Vec2 to) {
        return BedGrid.meanAlong(this, grid, from, to);
    }

    @Override
    public double depthAt(double u, double v) {
        return bed.depthAt(column + (long) Math.floor(u * grid.width()), row + (long) Math.floor(v * grid.height()));
    }

    @Override
    public boolean sameAs(BedGrid other) {
        return other instanceof BedWindow window && window.bed.equals(bed);
    }

    @Override
    public void fill(Commands cmd, Image cells) {
        WorldBed.Placement place = bed.placement();
        cmd.barrier(bed.image().as(Use.COMPUTE_READ), cells.as(Use.COMPUTE_WRITE));
        pipelines
                .get("basin/bed_window.comp")
                .bind(cmd, bed.image(), cells)
                .push(
                        cmd,
                        new BedOffset(
                                near(column - place.left()),
                                near(row - place.top()),
                                place.cellsPerTexel(),
                                bed.outside()))
                .dispatch(cmd, grid.width(), grid.height());
    }

    @Override
    public boolean moveTo(long nextColumn, long nextRow) {
        column = nextColumn;
        row = nextRow;
        return true;
    }

    /** Farther than this is off any bed. */
    private static int near(long cells) {
        return (int) Math.max(-2_100_000_000L, Math.min(cells, 2_100_000_000L));
    }
}
