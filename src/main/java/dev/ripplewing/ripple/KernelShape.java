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
 * @param stripParts how many shorter strips to make of each while most of the pond sleeps
 * @param batchRows rows that the fused kernel loads together
 * @param singleRows texels for each invocation of the one-step kernel
 * @param singleGroup the one-step kernel's workgroup
 * @param sleeps whether calm tiles are left out
 */
public record KernelShape(
        int lanes,
        int fusedSteps,
        int stripRows,
        int stripParts,
        int batchRows,
        int singleRows,
        Size singleGroup,
        boolean sleeps) {
    private static final Size SINGLE_TILE = new Size(128, 64);

    /** Empty if the device cannot run the tuned kernel. */
    public static Optional<KernelShape> choose(DeviceFacts device, Size grid) {
        int lanes = device.subgroups().size();
        if (!device.subgroups().shuffles() || lanes < 4) {
            return Optional.empty();
        }
        // On a smaller grid, stepping every tile is about as quick as finding out which to step.
        long sleepySide = device.software() ? 512 : device.kind() == DeviceFacts.Kind.DISCRETE ? 4096 : 2048;
        boolean sleeps = grid.area() >= sleepySide * sleepySide;
        if (device.software()) {
            return Optional.of(new KernelShape(lanes, 4, 128, 1, 1, 4, new Size(16, 4), sleeps));
        }
        if (!device.subgroups().pinnable()) {
            // MoltenVK may run a shader on subgroups of another size than it reports. A lone step does not care.
            return Optional.of(new KernelShape(lanes, 1, 256, 1, 4, 1, new Size(8, 16), sleeps));
        }
        // The halo takes two cells of a strip's width for each step: at most a quarter, on all but the narrowest.
        // Intel's registers hold the rows of four steps, and more spill to memory.
        int steps = device.vendor() == DeviceFacts.Vendor.INTEL ? 4 : Math.max(4, Math.min(16, lanes / 2));
        int columns = Tiling.cover(grid.width(), stripCells(lanes, steps));
        int rows = Math.max(24, Math.min(256, (columns * grid.height() / 1000 + 3) / 4 * 4));
        return Optional.of(new KernelShape(lanes, steps, rows, 4, 4, 1, new Size(8, 16), sleeps));
    }

    public KernelShape sleeping(boolean allowed) {
        return new KernelShape(lanes, fusedSteps, stripRows, stripParts, batchRows, singleRows, singleGroup, allowed);
    }

    /** For dispatches of up to {@code steps}. A fused kernel's tile is its strip. */
    Tiling tiling(Size grid, int steps) {
        if (steps == 1) {
            return new Tiling(grid, SINGLE_TILE, (int) (SINGLE_TILE.area() / (4 * singleGroup.area() * singleRows)), 1);
        }
        int width = stripCells(lanes, steps);
        int mostBands = Tiling.MOST_TILES / Tiling.cover(grid.width(), width);
        int rows = Math.max(stripRows, Tiling.cover(grid.height(), mostBands));
        return new Tiling(grid, new Size(width, rows), 1, stripParts);
    }

    /** What is left of a subgroup's width between two halos of whole texels. */
    private static int stripCells(int lanes, int steps) {
        return 4 * (lanes - 2 * Tiling.cover(steps, 4));
    }
}
