package dev.ripplewing.distortion;

import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Filter;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.GraphicsPipeline;
import dev.ripplewing.gpu.GraphicsPipeline.Mode;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.gpu.Variants;
import dev.ripplewing.scene.Distortion;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Draws a finished picture into another image, bent by any number of shockwaves, in one fullscreen pass. */
public final class ShockwavePass {
    /** As distortion/tiles.vert lays them out. */
    private static final int TILES = 16 * 16;

    /** The bits of a tile's mask. */
    private static final int GROUP = Integer.SIZE;

    private static final double TURN = 2 * Math.PI;

    /**
     * A wave that has begun and not yet ended.
     *
     * @param origin the scene, and so the camera, as it was when the wave began
     */
    public record Live(Vec2 at, double age, Scene origin) {}

    /** Ages are worked out here, in doubles, so that the clock may run for months. */
    record Wave(Vec2 at, float radius, float turns, float strength, float crest, float clearDepth, float fullDepth)
            implements Block {
        static final int BYTES = 32;

        static final Wave NONE = new Wave(new Vec2(0, 0), 0, 0, 0, 0, 1, 2);

        static Wave of(Anchor anchor, Scene scene, double age, double aspect) {
            double fade = Math.min(1, 4 * (1 - age / scene.get(Distortion.LIFETIME)));
            return new Wave(
                    new Vec2(anchor.at().x() * aspect, anchor.at().y()),
                    (float) (scene.get(Distortion.SPEED) * age),
                    (float) Math.IEEEremainder(scene.get(Distortion.PHASE_SPEED) * age / TURN, 1),
                    (float) (scene.get(Distortion.STRENGTH) * fade),
                    (float) (scene.get(Distortion.CREST) * fade),
                    anchor.clearDepth(),
                    anchor.fullDepth());
        }

        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(out, at).putFloat(radius).putFloat(turns);
            out.putFloat(strength).putFloat(crest).putFloat(clearDepth).putFloat(fullDepth);
        }
    }

    record Rings(float width, float turns, int count, float aspect, float fringe) implements Block {
        static Rings of(Scene scene, int count, double aspect) {
            return new Rings(
                    scene.get(Distortion.WIDTH).floatValue(),
                    (float) (scene.get(Distortion.FREQUENCY) / TURN),
                    count,
                    (float) aspect,
                    scene.get(Distortion.FRINGE).floatValue());
        }

        @Override
        public void writeTo(ByteBuffer out) {
            out.putFloat(width).putFloat(turns).putInt(count).putFloat(aspect).putFloat(fringe);
        }
    }

    /** {@code depthSamples} is 0 where waves are not anchored, and depth is not read. */
    private record Variant(Format color, int depthSamples, boolean crested) {
        Variant(Format color, int depthSamples, Scene scene) {
            this(color, depthSamples, scene.get(Distortion.CREST) > 0);
        }
    }

    private final Variants<Variant, GraphicsPipeline> pipelines;

    public ShockwavePass(Owner owner, Device device) {
        Owner variants = owner.own(new Owner());
        pipelines = new Variants<>(variant -> new GraphicsPipeline(
                variants,
                device,
                "distortion/tiles.vert",
                variant.depthSamples() > 1 ? "distortion/shockwave_multisampled.frag" : "distortion/shockwave.frag",
                Mode.FILL,
                new Target.Formats(variant.color(), null, 1, false),
                variant.depthSamples() > 0 ? 1 : 0,
                variant.depthSamples(),
                variant.color().linear() ? 1 : 0,
                variant.crested() ? 1 : 0));
    }

    /** Compiles the pipeline for waves that are not anchored now, so that the first wave does not wait for it. */
    public void prepare(Scene scene, Format color) {
        pipelines.get(new Variant(color, 0, scene));
    }

    /**
     * Draws {@code picture} into {@code target}.
     *
     * @param live at least one wave
     * @param depth as the scene's own camera drew it; null unless the waves are anchored
     */
    public void record(Commands cmd, Scene scene, List<Live> live, Image picture, @Nullable Image depth, Image target) {
        double aspect = (double) picture.width() / picture.height();
        Binding.Slice waves = cmd.upload((live.size() + GROUP - 1) / GROUP * GROUP * Wave.BYTES);
        for (Live wave : live) {
            Optional<Anchor> anchor = depth == null
                    ? Optional.of(Anchor.inFrame(wave.at()))
                    : Anchor.inWorld(wave.at(), wave.origin(), scene, aspect);
            anchor.ifPresent(it -> Wave.of(it, scene, wave.age(), aspect).writeTo(waves.bytes()));
        }
        Rings rings = Rings.of(scene, waves.bytes().position() / Wave.BYTES, aspect);
        while (waves.bytes().hasRemaining()) {
            Wave.NONE.writeTo(waves.bytes());
        }
        GraphicsPipeline pipeline = pipelines.get(
                new Variant(target.format(), depth == null ? 0 : depth.spec().samples(), scene));
        Image depths = depth == null ? picture : depth; // a binding that is never read must still be filled
        cmd.pass("distortion", () -> {
            cmd.barrier(picture.as(Use.DRAW_READ), depths.as(Use.DRAW_READ));
            new Target(target).render(cmd, Target.Start.OVERWRITE, () -> pipeline.bind(
                            cmd, picture.sampled(Filter.BILINEAR), waves, depths)
                    .push(cmd, rings)
                    .draw(cmd, 6, TILES));
        });
    }
}
