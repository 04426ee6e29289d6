package dev.ripplewing.view;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Use;
import java.nio.ByteBuffer;

/** Darkens creases and the feet of things, by a frame's own depth. view/occlusion.comp has the method. */
public final class ScreenOcclusion {
    /** {@code reach} is in metres: how far off a thing may be, and still cast a shadow. */
    public record Search(float reach, int frame) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putFloat(reach).putInt(frame);
        }
    }

    private final Image shadowed;
    private final ComputePipeline pipeline;

    public ScreenOcclusion(Owner owner, Device device, Image.Spec spec) {
        shadowed = new Image(owner, device, spec);
        pipeline = new ComputePipeline(owner, device, "view/occlusion.comp");
    }

    /** {@code view} holds the {@link ViewBlock} that the light and the depth were drawn with. */
    public Image record(Commands cmd, Binding view, Image light, Image depth, Search search) {
        cmd.barrier(light.as(Use.COMPUTE_READ), depth.as(Use.COMPUTE_READ));
        Maps.fill(cmd, pipeline.push(cmd, search), shadowed, view, light, depth, shadowed);
        return shadowed;
    }
}
