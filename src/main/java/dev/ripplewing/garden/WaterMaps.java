package dev.ripplewing.garden;

import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Use;

/**
 * Work that compute shaders take off the water's fragments: smoothing the surface and lighting the bed. At low quality
 * the maps have more texels than the water has pixels, so both hand back what they were given.
 */
final class WaterMaps {
    private static final int MOST_ENLARGEMENT = 4;

    private final Detail detail;
    private final Cached<Image> refined;
    private final Cached<Image> bed;
    private final ComputePipeline refine;
    private final ComputePipeline lightBed;

    WaterMaps(Owner owner, Device device, Detail detail) {
        this.detail = detail;
        refined = new Cached<>(owner);
        bed = new Cached<>(owner);
        refine = new ComputePipeline(owner, device, "garden/refine.comp");
        lightBed = new ComputePipeline(owner, device, "garden/bed.comp");
    }

    Image surface(Commands cmd, Image coarse) {
        int factor = Math.min(MOST_ENLARGEMENT, detail.groundSide() / Math.max(coarse.width(), coarse.height()));
        if (!detail.fine() || factor < 2) {
            return coarse;
        }
        var spec = Image.Spec.of(Format.RGBA16F, factor * coarse.width(), factor * coarse.height())
                .withLevels(Maps.LEVELS);
        Image fine = refined.get(cmd, spec, owner -> new Image(owner, cmd.device(), spec));
        cmd.pass("surface", () -> {
            cmd.barrier(coarse.as(Use.COMPUTE_READ));
            Maps.fill(cmd, refine, fine, coarse.level(0), fine);
        });
        return fine;
    }

    Image bed(Commands cmd, Lighting lighting, Image soil, Image caustics) {
        if (!detail.fine()) {
            return soil;
        }
        Image lit = bed.get(cmd, soil.spec(), owner -> new Image(owner, cmd.device(), soil.spec()));
        cmd.pass("caustics", () -> {
            cmd.barrier(
                    soil.as(Use.COMPUTE_READ), lighting.sunlit().as(Use.COMPUTE_READ), caustics.as(Use.COMPUTE_READ));
            Maps.fill(
                    cmd,
                    lightBed,
                    lit,
                    lighting.view(),
                    lighting.garden(),
                    soil,
                    lighting.sunlit(),
                    caustics.level(0),
                    lit);
        });
        return lit;
    }
}
