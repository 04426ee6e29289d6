package dev.ripplewing.ripple;

import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Use;

/** The surface's unit normals in a mipmapped image. Our own shaders work from slopes; this is for a host's. */
public final class NormalMap {
    private final Image map;
    private final ComputePipeline pipeline;

    /** For a surface map of this size. */
    public NormalMap(Owner owner, Device device, Image.Spec surface) {
        map = new Image(owner, device, surface);
        pipeline = new ComputePipeline(owner, device, "ripple/normals.comp");
    }

    public Image record(Commands cmd, Image surface) {
        cmd.pass("normals", () -> {
            cmd.barrier(surface.as(Use.COMPUTE_READ), map.as(Use.COMPUTE_WRITE));
            pipeline.bind(cmd, surface, map).dispatch(cmd, map.width(), map.height());
            cmd.makeMipmaps(map);
        });
        return map;
    }
}
