package dev.ripplewing.ripple;

import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import java.util.List;

/** Brings the heights at a few points back to the CPU, and waits for nothing. */
public final class HeightProbe {
    private static final int POINT_BYTES = 2 * Float.BYTES;

    record PointCount(int count) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putInt(count);
        }
    }

    private final ComputePipeline pipeline;

    public HeightProbe(Owner owner, Device device) {
        pipeline = new ComputePipeline(owner, device, "ripple/probe.comp");
    }

    /** {@code metres} is filled when the submission is known to have finished. There must be a point. */
    public void record(Commands cmd, Image surface, List<Vec2> points, float[] metres) {
        int count = points.size();
        Binding.Slice slice = cmd.upload(count * POINT_BYTES);
        ByteBuffer bytes = slice.bytes();
        points.forEach(point -> Std140.put(bytes, point));
        cmd.pass("gauge", () -> {
            cmd.barrier(surface.as(Use.COMPUTE_READ));
            pipeline.bind(cmd, surface.level(0), slice)
                    .push(cmd, new PointCount(count))
                    .dispatch(cmd, count, 1);
            cmd.readBack(slice);
        });
        cmd.retire(() -> {
            for (int i = 0; i < count; i++) {
                metres[i] = bytes.getFloat(i * POINT_BYTES);
            }
        });
    }
}
