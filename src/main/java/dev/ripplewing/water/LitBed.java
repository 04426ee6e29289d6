package dev.ripplewing.water;

import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.gpu.Variants;
import dev.ripplewing.view.Maps;

/** A {@link BedMap} with this frame's caustics and absorption applied. */
final class LitBed {
    private final Cached<Image> image;
    private final Variants<Integer, ComputePipeline> light;

    LitBed(Owner owner, Device device) {
        image = new Cached<>(owner);
        light = new Variants<>(features -> new ComputePipeline(owner, device, "water/light_bed.comp", features));
    }

    Image image(Commands cmd, BedMap bed) {
        Image albedo = bed.albedo();
        var spec =
                Image.Spec.of(Format.RGBA16F, albedo.width(), albedo.height()).withLevels(Maps.LEVELS);
        return image.get(cmd, spec, owner -> new Image(owner, cmd.device(), spec));
    }

    void record(Commands cmd, InputBindings inputs, BedMap bed, Image caustics) {
        Image lit = image(cmd, bed);
        inputs.prepare(cmd, Use.COMPUTE_READ);
        cmd.barrier(bed.albedo().as(Use.COMPUTE_READ), caustics.as(Use.COMPUTE_READ));
        Maps.fill(cmd, light.get(inputs.features()), lit, inputs.and(bed.albedo(), caustics.level(0), lit));
    }
}
