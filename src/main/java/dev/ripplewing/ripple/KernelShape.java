package dev.ripplewing.ripple;

import dev.ripplewing.gpu.DeviceFacts;
import dev.ripplewing.scene.Size;
import java.util.Optional;

/**
 * How the tuned kernel cuts up its work on one device and grid. docs/performance.md gives the reasons for the numbers.
 *
 * @param lanes the subgroup size, and so the width of a strip in texels
 * @param fusedSteps the most steps in one dispatch
 * @param stripRows the rows that one subgroup stores
 * @param batchRows rows that the fused kernel loads together
 * @param singleRows texels for each invocation of the one-step kernel
 * @param singleGroup the one-step kernel's workgroup
 */
public record KernelShape(int lanes, int fusedSteps, int stripRows, int batchRows, int singleRows, Size singleGroup) {
    /** Empty if the device cannot run the tuned kernel. */
    public static Optional<KernelShape> choose(DeviceFacts device, Size grid) {
        int lanes = device.subgroups().size();
        if (!device.subgroups().shuffles() || lanes < 4) {
            return Optional.empty();
        }
        if (device.software()) {
            return Optional.of(new KernelShape(lanes, 4, 128, 1, 4, new Size(16, 4)));
        }
        if (!device.subgroups().pinnable()) {
            // MoltenVK may run a shader on subgroups of another size than it reports. A lone step does not care.
            return Optional.of(new KernelShape(lanes, 1, 256, 4, 1, new Size(8, 16)));
        }
        // The halo takes two cells of a strip's width for each step: at most a quarter, on all but the narrowest.
        int steps = Math.max(4, Math.min(16, lanes / 2));
        int columns = stripsAcross(grid, lanes, steps);
        int rows = Math.max(24, Math.min(256, (columns * grid.height() / 1000 + 3) / 4 * 4));
        return Optional.of(new KernelShape(lanes, steps, rows, 4, 1, new Size(8, 16)));
    }

    /** The halo is whole texels on both sides, as in step_fused.comp. */
    static int stripsAcross(Size grid, int lanes, int steps) {
        int cellsStored = 4 * (lanes - 2 * ((steps + 3) / 4));
        return (grid.width() + cellsStored - 1) / cellsStored;
    }
}
