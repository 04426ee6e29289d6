package dev.ripplewing.basin;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Tracked;
import dev.ripplewing.gpu.Use;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/** Derives every level's shape and weights from the finest cells. */
final class LevelBuilder {
    record Parents(Region region) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            region.writeTo(out);
        }
    }

    /** The push constants of pack.comp, which explains them. */
    record Packing(Region region, int level, int columns, int rows, float shallowest, float rowsPerOctave)
            implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            region.writeTo(out);
            out.putInt(level).putInt(columns).putInt(rows);
            out.putFloat(shallowest).putFloat(rowsPerOctave);
        }
    }

    private final List<PyramidLevel> levels;
    private final BasinPipelines pipelines;

    LevelBuilder(BasinPipelines pipelines, List<PyramidLevel> levels) {
        this.levels = levels;
        this.pipelines = pipelines;
    }

    /** Brings up to date all that depends on the {@code changed} cells of the finest level. */
    void record(Commands cmd, WeightTable table, Region changed) {
        Binding.Slice weights = cmd.upload(table.rows() * table.columns() * 2 * Float.BYTES);
        table.writeTo(weights.bytes());
        Region region = changed;
        for (int i = 0; i < levels.size(); i++) {
            PyramidLevel level = levels.get(i);
            region = region.blocks().within(Region.all(level.blocks));
            var packing = new Packing(
                    region, i, table.columns(), table.rows(), (float) table.shallowest(), WeightTable.ROWS_PER_OCTAVE);
            Image[] packed = {
                level.water, level.passX, level.passY, level.spreadWeight,
                level.weightX, level.weightY, level.twist, level.detailWeight
            };
            cmd.barrier(level.cells.as(Use.COMPUTE_READ));
            barrier(cmd, packed, Use.COMPUTE_WRITE);
            pipelines
                    .get("basin/pack.comp", false)
                    .bind(cmd, level.cells, weights, packed[0], packed[1], packed[2], packed[3])
                    .push(cmd, packing)
                    .dispatch(cmd, region.width(), region.height());
            pipelines
                    .get("basin/pack.comp", true)
                    .bind(cmd, level.cells, weights, packed[4], packed[5], packed[6], packed[7])
                    .push(cmd, packing)
                    .dispatch(cmd, region.width(), region.height());
            if (i + 1 < levels.size()) {
                Image parents = levels.get(i + 1).cells;
                cmd.barrier(parents.as(Use.COMPUTE_WRITE));
                pipelines
                        .get("basin/coarsen.comp")
                        .bind(cmd, level.cells, parents)
                        .push(cmd, new Parents(region))
                        .dispatch(cmd, region.width(), region.height());
            }
            // Nothing else touches these, so the sub-steps need not name them again.
            barrier(cmd, packed, Use.COMPUTE_READ);
        }
    }

    private static void barrier(Commands cmd, Image[] images, Use use) {
        cmd.barrier(Arrays.stream(images).map(image -> image.as(use)).toArray(Tracked.Next[]::new));
    }
}
