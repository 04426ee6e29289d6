package dev.ripplewing.view;

import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.gpu.Variants;
import dev.ripplewing.scene.Size;
import java.nio.ByteBuffer;
import java.util.Objects;

/** The images that a frame's linear light is drawn into, and the passes that tone map it into sRGB. */
public final class HdrTarget {
    /** {@code bloom} is the share of light that spreads into a glow. An exposure of 0 encodes the light as it is. */
    public record Grade(float exposure, float bloom, float sharpening, boolean keepsAlpha) {}

    record Response(float exposure, float bloom, float sharpening) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putFloat(exposure).putFloat(bloom).putFloat(sharpening);
        }
    }

    /** The specialization constants of view/tone_map.comp. */
    private record Stages(boolean keepsAlpha, boolean blooms, boolean sharpens) {}

    /** All that decides the images. */
    public record Spec(Size size, Format format, Format depth, int samples) {}

    private final Target target;
    private final Bloom bloom;
    private final Image light;
    private final Variants<Boolean, ComputePipeline> resolve;
    private final Variants<Stages, ComputePipeline> toneMap;

    public HdrTarget(Owner owner, Device device, Spec wanted) {
        Size size = wanted.size();
        int samples = wanted.samples();
        light = new Image(
                owner,
                device,
                Image.Spec.of(samples == 1 ? wanted.format() : Format.RGBA16F, size.width(), size.height()));
        target = new Target(
                samples == 1
                        ? light
                        : new Image(
                                owner,
                                device,
                                Image.Spec.of(wanted.format(), size.width(), size.height())
                                        .withSamples(samples)),
                new Image(
                        owner,
                        device,
                        Image.Spec.of(wanted.depth(), size.width(), size.height())
                                .withSamples(samples)));
        bloom = new Bloom(owner, device, light);
        resolve = new Variants<>(alpha ->
                new ComputePipeline(owner, device, alpha ? "view/resolve_alpha.comp" : "view/resolve.comp", samples));
        toneMap = new Variants<>(it -> new ComputePipeline(
                owner,
                device,
                "view/tone_map.comp",
                it.keepsAlpha() ? 1 : 0,
                it.blooms() ? 1 : 0,
                it.sharpens() ? 1 : 0));
    }

    public Target target() {
        return target;
    }

    /** {@code picture} is RGBA8, of the target's size. The pass keeps the name that stored benchmarks have for it. */
    public void toneMap(Commands cmd, Grade grade, Image picture) {
        cmd.pass("develop", () -> {
            if (target.formats().samples() > 1) {
                cmd.barrier(target.color().as(Use.COMPUTE_READ), light.as(Use.COMPUTE_WRITE));
                ComputePipeline pipeline = resolve.get(grade.keepsAlpha());
                if (grade.keepsAlpha()) {
                    Image depth = Objects.requireNonNull(target.depth());
                    cmd.barrier(depth.as(Use.COMPUTE_READ));
                    pipeline.bind(cmd, target.color(), light, depth);
                } else {
                    pipeline.bind(cmd, target.color(), light);
                }
                pipeline.dispatch(cmd, light.width(), light.height());
            }
            cmd.barrier(light.as(Use.COMPUTE_READ), picture.as(Use.COMPUTE_WRITE));
            Binding glow = grade.bloom() > 0 ? bloom.record(cmd, light) : light;
            toneMap.get(new Stages(grade.keepsAlpha(), grade.bloom() > 0, grade.sharpening() > 0))
                    .bind(cmd, light, glow, picture)
                    .push(cmd, new Response(grade.exposure(), grade.bloom(), grade.sharpening()))
                    .dispatch(cmd, light.width(), light.height());
        });
    }
}
