package dev.ripplewing.basin;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Size;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * The operator that turns a potential into a rate of rise: weighted Laplacians on ever coarser grids, none of which
 * reaches through a wall. It is symmetric and never negative, so it keeps volume and energy over any bed.
 */
final class Pyramid {
    record Descent(float scale) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putFloat(scale);
        }
    }

    private final List<PyramidLevel> levels = new ArrayList<>();
    private final double unit;
    private final Image detail;
    private final BasinPipelines pipelines;

    Pyramid(Owner owner, Commands cmd, BasinPipelines pipelines, BasinSpec spec, int count) {
        unit = spec.unit();
        Size size = spec.grid();
        for (int i = 0; i < count; i++) {
            levels.add(new PyramidLevel(owner, cmd, size));
            size = levels.get(i).blocks;
        }
        detail = PyramidLevel.cleared(owner, cmd, Format.RGBA32F, finest().blocks);
        this.pipelines = pipelines;
    }

    List<PyramidLevel> levels() {
        return levels;
    }

    PyramidLevel finest() {
        return levels.get(0);
    }

    /** The part of the rise that is not blurred on the way up, a block to a texel. */
    Image detail() {
        return detail;
    }

    /**
     * Goes down every level, and up all but the finest, which drift.comp takes.
     *
     * @param spreads if so, {@code field} is displaced water as a share of the depth, and the result is in metres
     * @param beside records a dispatch to run while the finest level does
     */
    void apply(Commands cmd, Image field, boolean spreads, Runnable beside) {
        for (int i = 0; i < levels.size(); i++) {
            PyramidLevel level = levels.get(i);
            Image input = i == 0 ? field : levels.get(i - 1).parents;
            cmd.barrier(
                    input.as(Use.COMPUTE_READ),
                    level.term.as(Use.COMPUTE_WRITE),
                    level.parents.as(Use.COMPUTE_WRITE),
                    detail.as(Use.COMPUTE_WRITE));
            if (i == 0) {
                beside.run();
            }
            pipelines
                    .get("basin/down.comp", i == 0, spreads)
                    .bind(
                            cmd,
                            level.water,
                            level.passX,
                            level.passY,
                            input,
                            level.weightX,
                            level.weightY,
                            level.twist,
                            spreads ? level.spreadWeight : level.detailWeight,
                            level.term,
                            level.parents,
                            detail)
                    .push(cmd, new Descent((float) (spreads ? unit : Math.scalb(1 / unit, -2 * i))))
                    .dispatch(cmd, level.blocks.width(), level.blocks.height());
        }
        for (int i = levels.size() - 1; i > 0; i--) {
            PyramidLevel level = levels.get(i);
            Image output = levels.get(i - 1).parents;
            cmd.barrier(
                    level.term.as(Use.COMPUTE_READ), level.parents.as(Use.COMPUTE_READ), output.as(Use.COMPUTE_WRITE));
            pipelines
                    .get("basin/up.comp", i == levels.size() - 1)
                    .bind(cmd, level.water, level.passX, level.passY, level.term, level.parents, output)
                    .dispatch(cmd, level.blocks.width(), level.blocks.height());
        }
    }
}
