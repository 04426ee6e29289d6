package dev.ripplewing.ripple;

import dev.ripplewing.gpu.*;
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
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import org.jspecify.annotations.Nullable;

/**
 * Linear water waves, advanced exactly as cosine modes. A tick is three dispatches: rows forward; columns forward,
 * advance and back; rows back. docs/solvers.md has the method and its limits.
 */
public final class PhysicalSolver implements Solver {
    private final Field heights;
    private final Image settled;
    private final Image rise;
    private final Buffer modes;
    private final Buffer rowTwiddles;
    private final Buffer columnTwiddles;
    private final ComputePipeline begin;
    private final ComputePipeline advance;
    private final Variants<Boolean, ComputePipeline> end;

    public PhysicalSolver(Owner owner, Commands cmd, Size grid) {
        Device device = cmd.device();
        heights = Field.cleared(owner, cmd, grid, Format.RGBA32F);
        settled = Field.cleared(owner, cmd, grid, Format.RGBA32F).image();
        rise = Field.cleared(owner, cmd, grid, Format.RGBA32F).image();
        modes = new Buffer(owner, device, grid.area() * 2 * Float.BYTES, Buffer.Access.GPU_ONLY);
        rowTwiddles = twiddles(owner, cmd, grid.width());
        columnTwiddles = twiddles(owner, cmd, grid.height());
        begin = transform(owner, device, "ripple/spectral_begin.comp", grid.width(), false);
        advance = transform(owner, device, "ripple/spectral_advance.comp", grid.height(), false);
        end = new Variants<>(masked -> transform(owner, device, "ripple/spectral_end.comp", grid.width(), masked));
    }

    @Override
    public Field field() {
        return heights;
    }

    @Override
    public Image lastRise() {
        return rise;
    }

    @Override
    public void propagate(Commands cmd, Scene scene, @Nullable Field keep) {
        Image field = heights.image();
        Size grid = heights.grid();
        cmd.barrier(
                field.as(Use.COMPUTE_UPDATE),
                settled.as(Use.COMPUTE_UPDATE),
                rise.as(Use.COMPUTE_UPDATE),
                modes.as(Use.COMPUTE_UPDATE));
        begin.bind(cmd, rowTwiddles, modes, field, settled, rise).dispatch(cmd, grid.height(), 1);

        cmd.barrier(modes.as(Use.COMPUTE_UPDATE));
        advance.bind(cmd, columnTwiddles, modes).push(cmd, Dispersion.of(scene)).dispatch(cmd, grid.width(), 1);

        cmd.barrier(
                field.as(Use.COMPUTE_UPDATE),
                settled.as(Use.COMPUTE_UPDATE),
                rise.as(Use.COMPUTE_UPDATE),
                modes.as(Use.COMPUTE_UPDATE));
        end.get(keep != null)
                .bind(cmd, rowTwiddles, modes, field, settled, rise, keep == null ? rise : keep.image())
                .dispatch(cmd, grid.height(), 1);
    }

    /** As many as fill a memory sector, or a CPU's vector, if the device has the shared memory and the invocations. */
    static int linesPerGroup(DeviceFacts device, int length) {
        int fit = Math.min(
                device.limits().sharedBytes() / (length * 2 * Float.BYTES),
                device.limits().invocations() / (length / 8));
        if (fit == 0) {
            throw new GpuException(device.name() + " has too little shared memory for a physical water.grid " + length
                    + " cells long. Halve it");
        }
        return Math.min(device.software() ? 8 : 4, Integer.highestOneBit(fit));
    }

    private ComputePipeline transform(Owner owner, Device device, String shader, int length, boolean masked) {
        int lines = linesPerGroup(device.facts(), length);
        return new ComputePipeline(
                owner,
                device,
                shader,
                length,
                lines,
                lines,
                length / 8,
                heights.grid().width(),
                masked ? 1 : 0);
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
