package dev.ripplewing.ripple;

import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Use;
import java.util.List;

/**
 * Holds the classic solver's mean level at zero. A drop is a push, and with no damping, land or absorbing edge to stop
 * it, the level would go on rising for ever.
 */
final class LevelHold {
    /** As in hold_level.comp. */
    private static final int GROUPS = 128;

    private final ClassicKernel kernel;
    private final Buffer sums;
    private final ComputePipeline sum;
    private final ComputePipeline subtract;

    LevelHold(Owner owner, Device device, ClassicKernel kernel) {
        this.kernel = kernel;
        Field field = kernel.field();
        sums = new Buffer(owner, device, GROUPS * 2L * Float.BYTES, Buffer.Access.GPU_ONLY);
        sum = new ComputePipeline(
                owner,
                device,
                "ripple/hold_level.comp",
                field.cellsPerTexel(),
                field.grid().width(),
                0);
        subtract = new ComputePipeline(
                owner,
                device,
                "ripple/hold_level.comp",
                field.cellsPerTexel(),
                field.grid().width(),
                1);
    }

    void record(Commands cmd) {
        Image now = kernel.field().image();
        Image before = kernel.before().image();
        for (ComputePipeline pass : List.of(sum, subtract)) {
            cmd.barrier(sums.as(Use.COMPUTE_UPDATE), now.as(Use.COMPUTE_UPDATE), before.as(Use.COMPUTE_UPDATE));
            pass.bind(cmd, sums, now, before, now, before).dispatchGroups(cmd, GROUPS, 1);
        }
        kernel.fieldsChanged(cmd);
    }
}
