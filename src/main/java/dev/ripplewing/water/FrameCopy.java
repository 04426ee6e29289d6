package dev.ripplewing.water;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.gpu.Variants;
import dev.ripplewing.view.Maps;
import java.util.Objects;

/** Copies a frame's colour and depth, since the water cannot sample the images that it is drawn into. */
final class FrameCopy {
    private final Cached<Image> image;
    private final Variants<Target.Formats, ComputePipeline> copy;

    FrameCopy(Owner owner, Device device) {
        image = new Cached<>(owner);
        copy = new Variants<>(formats -> new ComputePipeline(
                owner,
                device,
                formats.samples() > 1 ? "water/copy_frame_multisampled.comp" : "water/copy_frame.comp",
                formats.samples(),
                formats.reversedDepth() ? 1 : 0,
                formats.color().linear() ? 0 : 1));
    }

    /** water/frame_texel.glsl says what the result holds. */
    Image record(Commands cmd, Binding view, Target frame) {
        Image color = frame.color();
        Image depth = Objects.requireNonNull(frame.depth());
        var spec = Image.Spec.of(Format.RGBA16F, color.width(), color.height());
        Image result = image.get(cmd, spec, owner -> new Image(owner, cmd.device(), spec));
        cmd.barrier(color.as(Use.COMPUTE_READ), depth.as(Use.COMPUTE_READ));
        Maps.fill(cmd, copy.get(frame.formats()), result, view, color, depth, result);
        return result;
    }
}
