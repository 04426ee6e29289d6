package dev.ripplewing.ripple;

import dev.ripplewing.basin.Basin;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Size;
import java.nio.ByteBuffer;

/** A basin's surface as it is drawn, and how much that rose in the last tick. basin_surface.comp says how they differ. */
final class BasinSurface {
    record Showing(boolean pressed) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putInt(pressed ? 1 : 0);
        }
    }

    private final ComputePipeline pipeline;
    private final Field heights;
    private final Image rise;
    private boolean flat = true;

    BasinSurface(Owner owner, Commands cmd, Size grid) {
        pipeline = new ComputePipeline(owner, cmd.device(), "ripple/basin_surface.comp");
        heights = Field.cleared(owner, cmd, grid, Format.R32F);
        rise = heights.blankCopy(owner, cmd).image();
    }

    Field heights() {
        return heights;
    }

    Image rise() {
        return rise;
    }

    void afterTick(Commands cmd, Basin basin) {
        if (!basin.asleep()) {
            record(cmd, basin);
        } else if (!flat) {
            Transfers.clear(cmd, heights.image());
            Transfers.clear(cmd, rise);
            flat = true;
        }
    }

    /** After the basin's waves have been replaced. */
    void restart(Commands cmd, Basin basin) {
        record(cmd, basin);
        Transfers.clear(cmd, rise);
    }

    private void record(Commands cmd, Basin basin) {
        Image pressure = basin.lastPressure();
        Image head = pressure == null ? basin.share() : pressure;
        cmd.barrier(
                basin.height().as(Use.COMPUTE_READ),
                basin.share().as(Use.COMPUTE_READ),
                head.as(Use.COMPUTE_READ),
                heights.image().as(Use.COMPUTE_UPDATE),
                rise.as(Use.COMPUTE_WRITE));
        pipeline.bind(cmd, basin.height(), basin.share(), head, heights.image(), rise)
                .push(cmd, new Showing(pressure != null))
                .dispatch(cmd, rise.width(), rise.height());
        flat = false;
    }
}
