package dev.ripplewing.water;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Variants;
import dev.ripplewing.view.Maps;

/** The water's light for every pixel, worked out by water/shade.comp for the surface's fragments to look up. */
final class ComputeShading {
    private final Cached<Image> image;
    private final Variants<Integer, ComputePipeline> pipelines;

    ComputeShading(Owner owner, Device device) {
        image = new Cached<>(owner);
        pipelines = new Variants<>(features -> new ComputePipeline(owner, device, "water/shade.comp", features));
    }

    /** {@code bindings} are those of water/shading.glsl, with room for one more. */
    Image record(Commands cmd, int features, Image frame, Binding[] bindings) {
        var spec = Image.Spec.of(Format.RGBA16F, frame.width(), frame.height());
        Image shaded = image.get(cmd, spec, owner -> new Image(owner, cmd.device(), spec));
        Binding[] all = bindings.clone();
        all[all.length - 1] = shaded;
        Maps.fill(cmd, pipelines.get(features), shaded, all);
        return shaded;
    }
}
