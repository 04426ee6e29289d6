package dev.ripplewing.view;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Use;
import java.nio.ByteBuffer;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** Blurs a frame as a thin lens would. view/defocus.comp has the method. */
public final class DepthOfField {
    /** In metres: the diameter of the lens's opening, and the distance that is sharp. */
    public record Lens(double aperture, double focus) {}

    record Focus(float depth, float pixelsPerDepth, int frame) implements Block {
        /** A point at d blurs over an angle of aperture * (1 / focus - 1 / d), which is the whole aperture / focus at infinity. */
        static Focus of(Lens lens, ViewBlock camera, int frame) {
            Matrix4fc clip = camera.clipFromWorld();
            Vector3f ahead = new Vector3f(clip.m03(), clip.m13(), clip.m23());
            float sharp = clip.transformProject(
                            ahead.mul((float) lens.focus(), new Vector3f()).add(camera.eye()))
                    .z;
            float atInfinity = ahead.dot(clip.m02(), clip.m12(), clip.m22());
            double pixelsPerRadian =
                    0.5 * camera.framePixels().y() * Vector3f.length(clip.m01(), clip.m11(), clip.m21());
            double radius = 0.5 * lens.aperture() / lens.focus() * pixelsPerRadian;
            return new Focus(sharp, (float) (radius / (atInfinity - sharp)), frame);
        }

        @Override
        public void writeTo(ByteBuffer out) {
            out.putFloat(depth).putFloat(pixelsPerDepth).putInt(frame);
        }
    }

    private final Image blurred;
    private final ComputePipeline pipeline;

    public DepthOfField(Owner owner, Device device, Image.Spec spec) {
        blurred = new Image(owner, device, spec);
        pipeline = new ComputePipeline(owner, device, "view/defocus.comp");
    }

    /** Each {@code frame} takes other samples. Alpha is left as it is. */
    public Image record(Commands cmd, ViewBlock camera, Image light, Image depth, Lens lens, int frame) {
        cmd.barrier(light.as(Use.COMPUTE_READ), depth.as(Use.COMPUTE_READ));
        Maps.fill(cmd, pipeline.push(cmd, Focus.of(lens, camera, frame)), blurred, light.level(0), depth, blurred);
        return blurred;
    }
}
