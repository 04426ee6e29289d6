package dev.ripplewing.basin;

import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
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
    private final BasinPipelines pipelines;

    Survey(Owner owner, Device device, BasinPipelines pipelines, WaterState state) {
        this.state = state;
        parts = new Buffer(owner, device, LANES * TOTALS_BYTES, Buffer.Access.GPU_ONLY);
        totals = new Buffer(owner, device, TOTALS_BYTES, Buffer.Access.GPU_ONLY);
        this.pipelines = pipelines;
    }

    /** The result is ready for a compute shader to read. */
    Buffer record(Commands cmd) {
        sum(cmd, false, totals, parts);
        sum(cmd, true, parts, totals);
        cmd.barrier(totals.as(Use.COMPUTE_READ));
        return totals;
    }

    private void sum(Commands cmd, boolean last, Buffer from, Buffer to) {
        Image potential = state.potential().current();
        cmd.barrier(
                state.share().as(Use.COMPUTE_READ),
                state.height().as(Use.COMPUTE_READ),
                potential.as(Use.COMPUTE_READ),
                state.rise().as(Use.COMPUTE_READ),
                from.as(Use.COMPUTE_READ),
                to.as(Use.COMPUTE_WRITE));
        pipelines
                .get("basin/survey.comp", last)
                .bind(cmd, state.share(), state.height(), potential, state.rise(), from, to)
                .dispatchGroups(cmd, last ? 1 : LANES, 1);
    }
}
