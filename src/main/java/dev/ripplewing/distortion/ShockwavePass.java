package dev.ripplewing.distortion;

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
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Draws a finished picture into another image, bent by any number of shockwaves, in one fullscreen pass. */
public final class ShockwavePass {
    private static final int TILE_VERTICES = 6;

    /** A wave that began {@code age} seconds ago and has not yet ended. */
    public record Live(Anchor anchor, double age) {}

    record Rings(
            Vec2 framePixels,
            float aspect,
            float width,
            float turns,
            float fringe,
            int tilePixels,
            int tilesAcross,
            int wordsPerTile)
            implements Block {
        static Rings of(ShockwaveParameters parameters, Size frame, TileMasks tiles) {
            return new Rings(
                    new Vec2(frame.width(), frame.height()),
                    (float) frame.aspect(),
                    (float) parameters.width(),
                    (float) (parameters.frequency() / (2 * Math.PI)),
                    (float) parameters.fringe(),
                    tiles.tilePixels(),
                    tiles.across(),
                    tiles.wordsPerTile());
        }

        /** The same with one tile that covers the frame. */
        Rings untiled() {
            int side = (int) Math.max(framePixels.x(), framePixels.y());
            return new Rings(framePixels, aspect, width, turns, fringe, side, 1, wordsPerTile);
        }

        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(out, framePixels)
                    .putFloat(aspect)
                    .putFloat(width)
                    .putFloat(turns)
                    .putFloat(fringe);
            out.putInt(tilePixels).putInt(tilesAcross).putInt(wordsPerTile);
        }
    }

    /** What distortion/displacement.glsl is specialized for. {@code depthSamples} is 0 where depth is not read. */
    record Features(int depthSamples, boolean crested) {
        Features(ShockwaveParameters parameters, @Nullable Image depth) {
            this(depth == null ? 0 : depth.spec().samples(), parameters.crest() > 0);
        }

        boolean anchored() {
            return depthSamples > 0;
        }

        String shader(String name, String extension) {
            return name + (depthSamples > 1 ? "_multisampled" : "") + extension;
        }

        /** Its three specialization constants, and then a shader's own. */
        int[] constants(int... more) {
            return IntStream.concat(IntStream.of(anchored() ? 1 : 0, crested ? 1 : 0, depthSamples), IntStream.of(more))
                    .toArray();
        }
    }

    private record Variant(Features features, Format color, boolean precomputed) {}

    private final Variants<Variant, GraphicsPipeline> pipelines;
    private final DisplacementMap displacements;
    private final double precomputeFromRings;

    public ShockwavePass(Owner owner, Device device) {
        this(owner, device, DisplacementMap.breakEvenRings(device.facts()));
    }

    /** From {@code precomputeFromRings} rings over the mean pixel, the waves are summed in a {@link DisplacementMap}. */
    ShockwavePass(Owner owner, Device device, double precomputeFromRings) {
        this.precomputeFromRings = precomputeFromRings;
        displacements = new DisplacementMap(owner, device);
        Owner variants = owner.own(new Owner());
        pipelines = new Variants<>(variant -> new GraphicsPipeline(
                variants,
                device,
                "distortion/tiles.vert",
                variant.features().shader("distortion/shockwave", ".frag"),
                Mode.FILL,
                new Target.Formats(variant.color(), null, 1, false),
                variant.features().constants(variant.color().linear() ? 1 : 0, variant.precomputed() ? 1 : 0)));
    }

    /** Compiles the pipeline for a few waves that are not anchored, so that the first wave does not wait for it. */
    public void prepare(ShockwaveParameters parameters, Format color) {
        pipelines.get(new Variant(new Features(parameters, null), color, false));
    }

    /**
     * Draws {@code picture} into {@code target}, which is of the same size.
     *
     * @param depth as the camera of the anchors drew it; null unless the waves are anchored
     */
    public void record(
            Commands cmd,
            ShockwaveParameters parameters,
            List<Live> live,
            Image picture,
            @Nullable Image depth,
            Image target) {
        Size frame = new Size(picture.width(), picture.height());
        List<Wave> waves = live.stream()
                .map(it -> Wave.of(it.anchor(), it.age(), parameters, frame.aspect()))
                .toList();
        TileMasks tiles = new TileMasks(waves, parameters.width(), frame);
        Rings rings = Rings.of(parameters, frame, tiles);
        Binding.Slice waveBuffer = cmd.upload(Math.max(1, waves.size()) * Wave.BYTES);
        waves.forEach(wave -> wave.writeTo(waveBuffer.bytes()));
        Binding.Slice masks = cmd.upload(tiles.bytes());
        tiles.writeTo(masks.bytes());

        Features features = new Features(parameters, depth);
        boolean precomputed = tiles.ringsPerTile() >= precomputeFromRings;
        GraphicsPipeline pipeline = pipelines.get(new Variant(features, target.format(), precomputed));
        cmd.pass("distortion", () -> {
            // A binding that is never read must still be filled, so the picture stands in for what is absent.
            Image depths = depth == null ? picture : depth;
            Image map = precomputed ? displacements.record(cmd, features, rings, waveBuffer, masks, depths) : picture;
            cmd.barrier(picture.as(Use.DRAW_READ), depths.as(Use.DRAW_READ), map.as(Use.DRAW_READ));
            new Target(target).render(cmd, Target.Start.OVERWRITE, () -> pipeline.bind(
                            cmd, waveBuffer, masks, depths, picture.sampled(Filter.BILINEAR), map)
                    .push(cmd, precomputed ? rings.untiled() : rings)
                    .draw(cmd, TILE_VERTICES, precomputed ? 1 : tiles.tiles()));
        });
    }
}
