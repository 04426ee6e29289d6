package dev.ripplewing.ripple;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Use;
import java.nio.ByteBuffer;

/** Blends one of the water's maps toward another of its kind, in place. */
public final class MapBlend {
    record BlendShare(float share) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putFloat(share);
        }
    }

    private final ComputePipeline pipeline;

    public MapBlend(Owner owner, Device device) {
        pipeline = new ComputePipeline(owner, device, "ripple/blend.comp");
    }

    public void record(Commands cmd, Image map, Image other, double share) {
        cmd.barrier(map.as(Use.COMPUTE_UPDATE), other.as(Use.COMPUTE_READ));
        pipeline.bind(cmd, map, other, map)
                .push(cmd, new BlendShare((float) share))
                .dispatch(cmd, map.width(), map.height());
        cmd.makeMipmaps(map);
    }
}
