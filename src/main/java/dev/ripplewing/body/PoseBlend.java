package dev.ripplewing.body;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Use;
import java.nio.ByteBuffer;

/** Poses that lie between two sets. They are only drawn: the bodies themselves stay where they are. */
final class PoseBlend {
    record PoseShare(float share, int count) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putFloat(share).putInt(count);
        }
    }

    private static final int POSE_BYTES = 64;

    private final Buffer blended;
    private final ComputePipeline pipeline;

    PoseBlend(Owner owner, Device device, long bytes) {
        blended = new Buffer(owner, device, bytes, Buffer.Access.GPU_ONLY);
        pipeline = new ComputePipeline(owner, device, "body/blend.comp");
    }

    Buffer record(Commands cmd, Buffer own, Buffer others, double share) {
        int count = (int) (Math.min(own.size(), others.size()) / POSE_BYTES);
        cmd.barrier(own.as(Use.COMPUTE_READ), others.as(Use.COMPUTE_READ), blended.as(Use.COMPUTE_WRITE));
        pipeline.bind(cmd, own, others, blended)
                .push(cmd, new PoseShare((float) share, count))
                .dispatch(cmd, count, 1);
        return blended;
    }
}
