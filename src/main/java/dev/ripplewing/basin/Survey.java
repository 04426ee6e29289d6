package dev.ripplewing.basin;

import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Use;

/** Sums and extremes over all the water, as in totals.glsl. They stay on the GPU. */
final class Survey {
    /** As in survey.comp. */
    private static final int LANES = 128;

    private static final int TOTALS_BYTES = 6 * Float.BYTES;

    private final WaterState state;
    private final Buffer parts;
    private final Buffer totals;
    private final ComputePipeline rows;
    private final ComputePipeline last;

    Survey(Owner owner, Device device, WaterState state) {
        this.state = state;
        parts = new Buffer(owner, device, LANES * TOTALS_BYTES, Buffer.Access.GPU_ONLY);
        totals = new Buffer(owner, device, TOTALS_BYTES, Buffer.Access.GPU_ONLY);
        rows = new ComputePipeline(owner, device, "basin/survey.comp", 0);
        last = new ComputePipeline(owner, device, "basin/survey.comp", 1);
    }

    /** The result is ready for a compute shader to read. */
    Buffer record(Commands cmd) {
        sum(cmd, rows, totals, parts, LANES);
        sum(cmd, last, parts, totals, 1);
        cmd.barrier(totals.as(Use.COMPUTE_READ));
        return totals;
    }

    private void sum(Commands cmd, ComputePipeline pipeline, Buffer from, Buffer to, int groups) {
        Image potential = state.potential().current();
        cmd.barrier(
                state.share().as(Use.COMPUTE_READ),
                state.height().as(Use.COMPUTE_READ),
                potential.as(Use.COMPUTE_READ),
                state.rise().as(Use.COMPUTE_READ),
                from.as(Use.COMPUTE_READ),
                to.as(Use.COMPUTE_WRITE));
        pipeline.bind(cmd, state.share(), state.height(), potential, state.rise(), from, to)
                .dispatchGroups(cmd, groups, 1);
    }
}
