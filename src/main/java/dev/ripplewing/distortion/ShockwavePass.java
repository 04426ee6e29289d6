package dev.ripplewing.distortion;

import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.GraphicsPipeline.Mode;
import dev.ripplewing.scene.Distortion;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Shockwave;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import java.util.List;

/** Draws a finished picture into another image, bent by any number of shockwaves, in one fullscreen pass. */
public final class ShockwavePass {
    /** Ages are worked out here, in doubles, so that the clock may run for months. */
    record Wave(Vec2 at, float radius, float phase, float strength) implements Block {
        static final int BYTES = 24;

        static Wave of(Shockwave wave, Scene scene, double time) {
            double age = time - wave.time();
            double fade = Math.min(1, 4 * (1 - age / scene.get(Distortion.LIFETIME)));
            return new Wave(
                    wave.at(),
                    (float) (scene.get(Distortion.SPEED) * age),
                    (float) Math.IEEEremainder(scene.get(Distortion.PHASE_SPEED) * age, 2 * Math.PI),
                    (float) (scene.get(Distortion.STRENGTH) * fade));
        }

        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(out, at)
                    .putFloat(radius)
                    .putFloat(phase)
                    .putFloat(strength)
                    .putFloat(0);
        }
    }

    record Rings(float width, float frequency, int count) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putFloat(width).putFloat(frequency).putInt(count);
        }
    }

    private final GraphicsPipeline pipeline;

    public ShockwavePass(Owner owner, Device device, Target.Formats formats) {
        pipeline = new GraphicsPipeline(
                owner, device, GraphicsPipeline.FULLSCREEN, "distortion/shockwave.frag", Mode.FILL, formats);
    }

    /** {@code live} holds at least one wave, each begun and not yet ended at {@code time}. */
    public void record(Commands cmd, Scene scene, double time, List<Shockwave> live, Image picture, Target target) {
        Binding.Slice waves = cmd.upload(live.size() * Wave.BYTES);
        live.forEach(wave -> Wave.of(wave, scene, time).writeTo(waves.bytes()));
        var rings = new Rings(
                scene.get(Distortion.WIDTH).floatValue(),
                scene.get(Distortion.FREQUENCY).floatValue(),
                live.size());
        cmd.pass("distortion", () -> {
            cmd.barrier(picture.as(Use.DRAW_READ));
            target.render(cmd, Target.Start.OVERWRITE, () -> pipeline.bind(cmd, picture.sampled(Filter.BILINEAR), waves)
                    .push(cmd, rings)
                    .drawFullscreen(cmd));
        });
    }
}
