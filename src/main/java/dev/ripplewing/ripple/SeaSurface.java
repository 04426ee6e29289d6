package dev.ripplewing.ripple;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.gpu.Variants;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Maps of the ripples with the wind's waves and foam: over the grid, and more coarsely round it. */
public final class SeaSurface {
    /** How many times the grid's size the far maps cover. */
    public static final int FAR_SPAN = 5;

    /** Both are mipmapped. sea_surface.comp lists their channels. */
    public record Maps(Image surface, Image foam) {}

    /**
     * The sea at one moment.
     *
     * @param waves as include/sea.glsl has them
     * @param gain multiplies their heights
     * @param open whether far maps are drawn round the near ones
     */
    public record Moment(
            Binding waves,
            SeaDepths depths,
            Vec2 metres,
            double windSpeed,
            double gain,
            double foaming,
            boolean open) {}

    record SeaMap(
            SeaDepths.DepthLookup lookup,
            Vec2 metres,
            float edgeTexel,
            float gain,
            float foaming,
            float breaking,
            boolean hasRipples,
            boolean hasWakeFoam)
            implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(lookup.put(out), metres)
                    .putFloat(edgeTexel)
                    .putFloat(gain)
                    .putFloat(foaming)
                    .putFloat(breaking);
            out.putInt(hasRipples ? 1 : 0).putInt(hasWakeFoam ? 1 : 0);
        }
    }

    record SeaCells(SeaDepths.DepthLookup lookup, Vec2 metres) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(lookup.put(out), metres);
        }
    }

    private final Cached<Maps> near;
    private final Cached<Maps> far;
    private final Variants<String, ComputePipeline> surface;
    private final Variants<Integer, ComputePipeline> heights;

    public SeaSurface(Owner owner, Device device) {
        near = new Cached<>(owner);
        far = new Cached<>(owner);
        surface = new Variants<>(shader -> new ComputePipeline(owner, device, shader));
        heights = new Variants<>(packing -> new ComputePipeline(owner, device, "ripple/sea_heights.comp", packing));
    }

    /** {@code ripples} is their surface map. */
    public Maps near(Commands cmd, Moment sea, Image ripples, @Nullable Image wakeFoam) {
        double texel = Math.max(sea.metres().x() / ripples.width(), sea.metres().y() / ripples.height());
        Maps maps = near.get(cmd, ripples.spec(), owner -> maps(owner, cmd, ripples.spec()));
        record(cmd, sea, maps, sea.metres(), sea.open() ? FAR_SPAN * texel : 0, ripples, wakeFoam);
        return maps;
    }

    /** With as many texels as {@code like}. They fade to level water at their edge. */
    public Maps far(Commands cmd, Moment sea, Image like) {
        Maps maps = far.get(cmd, like.spec(), owner -> maps(owner, cmd, like.spec()));
        record(cmd, sea, maps, sea.metres().times(FAR_SPAN), sea.metres().length(), null, null);
        return maps;
    }

    /** A solver's heights with the sea's added, in an image that {@code owner} gets. */
    public Field heights(Owner owner, Commands cmd, Moment sea, Field field) {
        Field sum = Field.cleared(owner, cmd, field.grid(), Format.R32F);
        cmd.barrier(
                sea.depths().image().as(Use.COMPUTE_READ),
                field.image().as(Use.COMPUTE_READ),
                sum.image().as(Use.COMPUTE_WRITE));
        heights.get(field.cellsPerTexel())
                .bind(cmd, sea.depths().image(), sea.waves(), field.image(), sum.image())
                .push(cmd, new SeaCells(sea.depths().lookup(), sea.metres()))
                .dispatch(cmd, field.grid().width(), field.grid().height());
        return sum;
    }

    private void record(
            Commands cmd,
            Moment sea,
            Maps maps,
            Vec2 metres,
            double edgeTexel,
            @Nullable Image ripples,
            @Nullable Image wakeFoam) {
        Image depths = sea.depths().image();
        Image base = ripples == null ? depths : ripples;
        Image wake = wakeFoam == null ? depths : wakeFoam;
        // So that about as much of the sea is white as Monahan measured: 0.2% at 6 m/s, and 4% at 15.
        float breaking = (float) Math.max(1.2, 3.5 - 0.115 * sea.windSpeed());
        var block = new SeaMap(
                sea.depths().lookup(),
                metres,
                (float) edgeTexel,
                (float) sea.gain(),
                (float) sea.foaming(),
                breaking,
                ripples != null,
                wakeFoam != null);
        cmd.pass("sea", () -> {
            cmd.barrier(
                    depths.as(Use.COMPUTE_READ),
                    base.as(Use.COMPUTE_READ),
                    wake.as(Use.COMPUTE_READ),
                    maps.surface().as(Use.COMPUTE_WRITE),
                    maps.foam().as(Use.COMPUTE_WRITE));
            surface.get("ripple/sea_surface.comp")
                    .bind(cmd, depths, sea.waves(), base, wake, maps.surface(), maps.foam())
                    .push(cmd, block)
                    .dispatch(cmd, maps.surface().width(), maps.surface().height());
            cmd.makeMipmaps(maps.surface());
            cmd.makeMipmaps(maps.foam());
        });
    }

    private static Maps maps(Owner owner, Commands cmd, Image.Spec spec) {
        return new Maps(new Image(owner, cmd.device(), spec), new Image(owner, cmd.device(), spec.withLevels(3)));
    }
}
