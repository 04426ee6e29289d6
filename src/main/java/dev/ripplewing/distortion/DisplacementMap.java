package dev.ripplewing.distortion;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.DeviceFacts;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.gpu.Variants;

/**
 * The waves summed by a compute shader, for the fullscreen pass to look up. On a desktop card the same cores run both
 * stages, and the map would only add memory traffic, so it is used only where the fragment stage is far slower.
 */
final class DisplacementMap {

    private static final double HOPPER_RINGS = 1.5;

    /** Lavapipe loads a wave separately for each lane, and the compute shader shares a load among eight pixels. */
    private static final double SOFTWARE_RINGS = 3;

    private static final int BLOCK_WIDTH = 4;
    private static final int BLOCK_HEIGHT = 2;

    private final Variants<ShockwavePass.Features, ComputePipeline> pipelines;
    private final Cached<Image> map;

    DisplacementMap(Owner owner, Device device) {
        Owner variants = owner.own(new Owner());
        pipelines = new Variants<>(features -> new ComputePipeline(
                variants, device, features.shader("distortion/displace", ".comp"), features.constants()));
        map = new Cached<>(owner);
    }

    /** The mean number of rings over a pixel from which the map saves time on a device. */
    static double breakEvenRings(DeviceFacts device) {
        if (device.software()) {
            return SOFTWARE_RINGS;
        }
        return device.drawsSlowly() ? HOPPER_RINGS : Double.POSITIVE_INFINITY;
    }

    Image record(
            Commands cmd,
            ShockwavePass.Features features,
            ShockwavePass.Rings rings,
            Binding waves,
            Binding masks,
            Image depths) {
        int width = depths.width();
        int height = depths.height();
        Format format = features.anchored() || features.crested() ? Format.RGBA32F : Format.RG32F;
        var spec = Image.Spec.of(format, width, height);
        Image image = map.get(cmd, spec, owner -> new Image(owner, cmd.device(), spec));
        cmd.barrier(image.as(Use.COMPUTE_WRITE), depths.as(Use.COMPUTE_READ));
        pipelines
                .get(features)
                .bind(cmd, waves, masks, depths, image)
                .push(cmd, rings)
                .dispatch(cmd, (width + BLOCK_WIDTH - 1) / BLOCK_WIDTH, (height + BLOCK_HEIGHT - 1) / BLOCK_HEIGHT);
        return image;
    }
}
