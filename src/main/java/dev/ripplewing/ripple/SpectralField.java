package dev.ripplewing.ripple;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.DeviceFacts;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.GpuException;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.gpu.Variants;
import dev.ripplewing.scene.Size;
import org.jspecify.annotations.Nullable;

/**
 * A field of heights and one of their motion, whose cosine modes a shader can change. That takes three dispatches: rows
 * forward; columns forward, the change, and columns back; rows back. The sides are powers of two.
 */
final class SpectralField {
    /** Copies of the grid that it holds. */
    static final int FIELDS = 5;

    private static final int SHORTEST_LINE = 64;
    private static final int LONGEST_LINE = 4096;
    private static final int CELLS_PER_INVOCATION = 8;

    private record Pass(String shader, int length, boolean tick, boolean masked, boolean wraps) {}

    private final Size grid;
    private final Field heights;
    private final Field motion;
    private final Buffer saved;
    private final Buffer modes;
    private final Buffer rowTwiddles;
    private final Buffer columnTwiddles;
    private final Variants<Pass, ComputePipeline> pipelines;

    private boolean wraps;

    SpectralField(Owner owner, Commands cmd, Size grid) {
        this.grid = grid;
        Device device = cmd.device();
        if (linesPerGroup(device.facts(), Math.max(grid.width(), grid.height())) == 0) {
            throw new GpuException(device.facts().name() + " has too little shared memory or too small workgroups"
                    + " for a physical water.grid of " + grid + ". Halve it");
        }
        heights = Field.cleared(owner, cmd, grid, Format.RGBA32F);
        motion = heights.blankCopy(owner, cmd);
        saved = new Buffer(owner, device, grid.area() * Float.BYTES, Buffer.Access.GPU_ONLY);
        Transfers.clear(cmd, saved);
        modes = new Buffer(owner, device, grid.area() * 2 * Float.BYTES, Buffer.Access.GPU_ONLY);
        rowTwiddles = twiddles(owner, cmd, grid.width());
        columnTwiddles = twiddles(owner, cmd, grid.height());
        pipelines = new Variants<>(pass -> compile(owner, device, pass));
    }

    /** The smallest that is as fine as any {@code grid}, or the finest that the device can transform. */
    static SpectralField covering(Owner owner, Commands cmd, Size grid) {
        DeviceFacts device = cmd.device().facts();
        return new SpectralField(
                owner, cmd, new Size(coveringLine(device, grid.width()), coveringLine(device, grid.height())));
    }

    /** From now on the modes are those of water whose edges wrap, or else reflect. */
    void setWrapping(boolean wrapping) {
        wraps = wrapping;
    }

    Field heights() {
        return heights;
    }

    Field motion() {
        return motion;
    }

    /**
     * Runs a shader that includes spectral_columns.glsl as a tick: what has been added to the heights since the last
     * one enters at rest, and the result is multiplied by {@code mask}.
     */
    void tick(Commands cmd, String shader, Block constants, @Nullable Field mask) {
        record(cmd, shader, constants, mask, true);
    }

    /** Runs such a shader on the fields as they are. Of {@code mask}, only the land counts. */
    void filter(Commands cmd, String shader, Block constants, @Nullable Field mask) {
        record(cmd, shader, constants, mask, false);
    }

    /** As many as fill a memory sector, or a CPU's vector, within the device's limits; 0 if not even one fits. */
    static int linesPerGroup(DeviceFacts device, int length) {
        int lines = device.software() ? 8 : 4;
        while (lines > 0
                && (lines * length * 2 * Float.BYTES > device.limits().sharedBytes()
                        || !device.limits().allowsWorkgroup(lines, length / CELLS_PER_INVOCATION))) {
            lines /= 2;
        }
        return lines;
    }

    private void record(Commands cmd, String shader, Block constants, @Nullable Field mask, boolean tick) {
        Image height = heights.image();
        Image rise = motion.image();
        cmd.barrier(
                height.as(Use.COMPUTE_READ),
                rise.as(Use.COMPUTE_READ),
                saved.as(Use.COMPUTE_UPDATE),
                modes.as(Use.COMPUTE_WRITE));
        pipelines
                .get(new Pass("ripple/spectral_begin.comp", grid.width(), tick, false, wraps))
                .bind(cmd, rowTwiddles, modes, saved, height, rise)
                .dispatch(cmd, grid.height(), 1);

        cmd.barrier(modes.as(Use.COMPUTE_UPDATE));
        pipelines
                .get(new Pass(shader, grid.height(), tick, false, wraps))
                .bind(cmd, columnTwiddles, modes)
                .push(cmd, constants)
                .dispatch(cmd, grid.width(), 1);

        cmd.barrier(
                height.as(Use.COMPUTE_WRITE),
                rise.as(Use.COMPUTE_WRITE),
                saved.as(Use.COMPUTE_UPDATE),
                modes.as(Use.COMPUTE_UPDATE));
        pipelines
                .get(new Pass("ripple/spectral_end.comp", grid.width(), tick, mask != null, wraps))
                .bind(cmd, rowTwiddles, modes, saved, height, rise, mask == null ? rise : mask.image())
                .dispatch(cmd, grid.height(), 1);
    }

    private ComputePipeline compile(Owner owner, Device device, Pass pass) {
        int lines = linesPerGroup(device.facts(), pass.length());
        int[] constants = {
            pass.length(),
            lines,
            lines,
            pass.length() / CELLS_PER_INVOCATION,
            grid.width(),
            pass.tick() ? 1 : 0,
            pass.masked() ? 1 : 0,
            pass.wraps() ? 1 : 0
        };
        return new ComputePipeline(owner, device, pass.shader(), constants);
    }

    private static int coveringLine(DeviceFacts device, int cells) {
        int length = SHORTEST_LINE;
        while (length < Math.min(cells, LONGEST_LINE) && linesPerGroup(device, 2 * length) > 0) {
            length *= 2;
        }
        return length;
    }

    private static Buffer twiddles(Owner owner, Commands cmd, int length) {
        int count = 4 * length;
        Buffer table = new Buffer(owner, cmd.device(), 2L * count * Float.BYTES, Buffer.Access.GPU_ONLY);
        Transfers.upload(cmd, table, bytes -> {
            for (int m = 0; m < count; m++) {
                double angle = -2 * Math.PI * m / count;
                bytes.putFloat((float) Math.cos(angle)).putFloat((float) Math.sin(angle));
            }
        });
        cmd.barrier(table.as(Use.COMPUTE_READ));
        return table;
    }
}
