package dev.ripplewing.ripple;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Size;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Copies a field to another grid or packing. On the same grid the copy is exact. */
final class Resampler {
    record Resampling(Size sourceCells, Size cells, int sourceCellsPerTexel, int cellsPerTexel, boolean masked)
            implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putInt(sourceCells.width()).putInt(sourceCells.height());
            out.putInt(cells.width()).putInt(cells.height());
            out.putInt(sourceCellsPerTexel).putInt(cellsPerTexel).putInt(masked ? 1 : 0);
        }
    }

    private final ComputePipeline pipeline;

    Resampler(Owner owner, Device device) {
        pipeline = new ComputePipeline(owner, device, "ripple/resample.comp");
    }

    /** {@code to} is left flat where {@code mask}, which is laid out like it, is 0. */
    void record(Commands cmd, Field from, Field to, @Nullable Field mask) {
        cmd.barrier(from.image().as(Use.COMPUTE_READ), to.image().as(Use.COMPUTE_WRITE));
        pipeline.bind(cmd, from.image(), (mask == null ? from : mask).image(), to.image())
                .push(
                        cmd,
                        new Resampling(from.grid(), to.grid(), from.cellsPerTexel(), to.cellsPerTexel(), mask != null))
                .dispatch(cmd, to.image().width(), to.image().height());
    }
}
