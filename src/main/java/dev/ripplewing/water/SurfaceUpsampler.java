package dev.ripplewing.water;

import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.view.Maps;

/** Enlarges a coarse surface map with a cubic B-spline, so that no cell shows from close up. */
final class SurfaceUpsampler {
    private static final int MAX_FACTOR = 4;

    private final int maxSide;
    private final Cached<Image> enlarged;
    private final ComputePipeline upsample;

    SurfaceUpsampler(Owner owner, Device device, int maxSide) {
        this.maxSide = maxSide;
        enlarged = new Cached<>(owner);
        upsample = new ComputePipeline(owner, device, "water/upsample.comp");
    }

    /** Returns {@code coarse} itself if twice its size would be too large. */
    Image record(Commands cmd, Image coarse) {
        int factor = Math.min(MAX_FACTOR, maxSide / Math.max(coarse.width(), coarse.height()));
        if (factor < 2) {
            return coarse;
        }
        var spec = Image.Spec.of(Format.RGBA16F, factor * coarse.width(), factor * coarse.height())
                .withLevels(Maps.LEVELS);
        Image fine = enlarged.get(cmd, spec, owner -> new Image(owner, cmd.device(), spec));
        cmd.pass("surface", () -> {
            cmd.barrier(coarse.as(Use.COMPUTE_READ));
            Maps.fill(cmd, upsample, fine, coarse.level(0), fine);
        });
        return fine;
    }
}
