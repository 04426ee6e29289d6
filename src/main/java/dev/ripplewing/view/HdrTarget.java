package dev.ripplewing.view;

import dev.ripplewing.gpu.*;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.View;
import java.nio.ByteBuffer;

/** The images that a frame's linear light is drawn into, and the passes that develop it into sRGB. */
public final class HdrTarget {
    record Grade(float exposure, float bloom) implements Block {
        /** Only the garden's light goes beyond white. The other looks are encoded as they are. */
        static Grade of(Scene scene) {
            if (!Garden.shows(scene)) {
                return new Grade(0, 0);
            }
            boolean blooms = scene.get(View.QUALITY) != View.Quality.LOW;
            return new Grade(
                    scene.get(View.EXPOSURE).floatValue(),
                    blooms ? scene.get(View.BLOOM).floatValue() : 0);
        }

        @Override
        public void writeTo(ByteBuffer out) {
            out.putFloat(exposure).putFloat(bloom);
        }
    }

    /** All that decides the images. */
    public record Spec(Size size, Format format, int samples) {
        /** The garden's light is tone mapped, so it can do with 32 bits a sample, which draws a sixth faster. */
        public static Spec of(Device device, Scene scene, Size size) {
            int samples = scene.get(View.QUALITY) == View.Quality.LOW ? 1 : 4;
            boolean packed = samples > 1 && Garden.shows(scene) && device.canDrawTo(Format.PACKED_FLOAT, samples);
            return new Spec(size, packed ? Format.PACKED_FLOAT : Format.RGBA16F, samples);
        }
    }

    private final Target target;
    private final Bloom bloom;
    private final Image light;
    private final ComputePipeline resolve;
    private final ComputePipeline toneMap;

    public HdrTarget(Owner owner, Device device, Spec wanted) {
        Size size = wanted.size();
        int samples = wanted.samples();
        var spec = Image.Spec.of(Format.RGBA16F, size.width(), size.height());
        light = new Image(owner, device, spec);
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
                        Image.Spec.of(Format.DEPTH, size.width(), size.height()).withSamples(samples)));
        bloom = new Bloom(owner, device, light);
        resolve = new ComputePipeline(owner, device, "view/resolve.comp", samples);
        toneMap = new ComputePipeline(owner, device, "view/tone_map.comp");
    }

    public Target target() {
        return target;
    }

    /** {@code picture} is RGBA8, of the film's size. */
    public void toneMap(Commands cmd, Scene scene, Image picture) {
        Grade grade = Grade.of(scene);
        cmd.pass("develop", () -> {
            if (target.formats().samples() > 1) {
                cmd.barrier(target.color().as(Use.COMPUTE_READ), light.as(Use.COMPUTE_WRITE));
                resolve.bind(cmd, target.color(), light).dispatch(cmd, light.width(), light.height());
            }
            cmd.barrier(light.as(Use.COMPUTE_READ), picture.as(Use.COMPUTE_WRITE));
            Binding glow = grade.bloom() > 0 ? bloom.record(cmd, light) : light;
            toneMap.bind(cmd, light, glow, picture).push(cmd, grade).dispatch(cmd, light.width(), light.height());
        });
    }
}
