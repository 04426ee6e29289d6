package dev.ripplewing.ripple;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Filter;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Replaceable;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.gpu.Variants;
import dev.ripplewing.scene.ImageDrop;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Std140;
import dev.ripplewing.view.Textures;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Adds splats to a solver's field: a tick's listed ones in one dispatch, and those that the GPU makes in another. */
public final class SplatPass {
    /** A dispatch may have only 65,535 workgroups in a row. */
    private static final int GROUPS_ACROSS = 4096;

    private static final String LISTED = "ripple/splat.comp";

    /** As in include/touch.glsl. */
    private static final int TOUCH_SLOTS = 32;

    /** The CPU never learns how deep a touch is, so it assumes one too slight to see. */
    private static final double TOUCH_METRES = 1e-5;

    record SplatGrid(Vec2 cellMetres, int tileCount) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(out, cellMetres).putInt(tileCount);
        }
    }

    record TouchGrid(Vec2 cellMetres, Size cells) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(out, cellMetres).putInt(cells.width()).putInt(cells.height());
        }
    }

    record Stamp(Vec2 cell, Vec2 at, Vec2 size, float height, boolean wraps) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(Std140.put(Std140.put(out, cell), at), size)
                    .putFloat(height)
                    .putInt(wraps ? 1 : 0);
        }
    }

    private record Variant(String shader, boolean masked, int cellsPerTexel, boolean sleeps) {}

    private final SplatTarget target;
    private final SplatTiles tiles;
    private final Replaceable<Image> dropShape;
    private final Variants<Variant, ComputePipeline> pipelines;

    /** Fills the binding for sleeping tiles where there are none. */
    private final Buffer unused;

    public SplatPass(Owner owner, Device device, SplatTarget target) {
        this.target = target;
        dropShape = new Replaceable<>(owner);
        tiles = new SplatTiles(target.field().grid());
        unused = new Buffer(owner, device, 32, Buffer.Access.GPU_ONLY);
        pipelines = new Variants<>(it -> new ComputePipeline(
                owner, device, it.shader(), it.masked() ? 1 : 0, it.cellsPerTexel(), it.sleeps() ? 1 : 0));
    }

    void record(Commands cmd, Buffer touches, Domain domain) {
        cmd.pass("splat", () -> {
            cmd.barrier(touches.as(Use.COMPUTE_READ));
            bind(cmd, "ripple/touch.comp", TOUCH_METRES, touches)
                    .push(cmd, new TouchGrid(domain.cellMetres(), domain.grid()))
                    .dispatchGroups(cmd, TOUCH_SLOTS, 1);
        });
    }

    public void record(Commands cmd, SplatBatch batch, Domain domain) {
        GpuRain rain = batch.gpuRain(domain);
        recordListed(cmd, batch, domain);
        for (ImageDrop drop : batch.imageDrops()) {
            recordImage(cmd, drop, domain);
        }
        if (rain != null) {
            cmd.pass("splat", () -> bind(cmd, "ripple/rain.comp", Math.abs(rain.height()))
                    .push(cmd, rain)
                    .dispatch(
                            cmd,
                            Tiling.cover(rain.cells().width(), 4),
                            rain.cells().height()));
        }
    }

    private void recordImage(Commands cmd, ImageDrop drop, Domain domain) {
        Image shape = dropShape.get(cmd, drop.image(), owner -> Textures.of(owner, cmd, DropShape.read(drop.image())));
        Vec2 size = new Vec2(1, (double) shape.height() / shape.width())
                .times(2 * drop.radius())
                .over(domain.metres());
        var stamp = new Stamp(
                domain.cellMetres().over(domain.metres()), drop.at(), size, (float) drop.height(), domain.wraps());
        cmd.pass("splat", () -> {
            cmd.barrier(shape.as(Use.COMPUTE_READ));
            bind(cmd, "ripple/image_drop.comp", Math.abs(drop.height()), shape.sampled(Filter.TRILINEAR))
                    .push(cmd, stamp)
                    .dispatch(
                            cmd,
                            Tiling.cover(domain.grid().width(), 4),
                            domain.grid().height());
        });
    }

    private void recordListed(Commands cmd, SplatBatch batch, Domain domain) {
        tiles.count(batch, domain);
        int count = tiles.tileCount();
        if (count == 0) {
            pipeline(LISTED); // so that the first drop does not wait for the compiler
            return;
        }
        Binding.Slice splats = cmd.upload(batch.count() * SplatBatch.BYTES);
        Binding.Slice places = cmd.upload((count + 1) * 2 * Integer.BYTES);
        Binding.Slice lists = cmd.upload(tiles.entryCount() * Integer.BYTES);
        batch.writeTo(splats.bytes(), domain.metres());
        tiles.write(batch, domain, places.bytes(), lists.bytes());
        cmd.pass("splat", () -> bind(cmd, LISTED, batch.highest(), splats, places, lists)
                .push(cmd, new SplatGrid(domain.cellMetres(), count))
                .dispatchGroups(cmd, Math.min(count, GROUPS_ACROSS), Tiling.cover(count, GROUPS_ACROSS)));
    }

    /** Binds what field.glsl declares, and then the shader's {@code own}. */
    private ComputePipeline bind(Commands cmd, String shader, double metres, Binding... own) {
        Image image = target.field().image();
        Field mask = target.mask();
        SleepingTiles sleep = target.sleepingTiles();
        Buffer marks = sleep == null ? unused : sleep.expectSplats(metres);
        cmd.barrier(image.as(Use.COMPUTE_UPDATE), marks.as(Use.COMPUTE_UPDATE));
        if (mask != null) {
            cmd.barrier(mask.image().as(Use.COMPUTE_READ));
        }
        target.expectSplats();
        Binding[] all = {marks, image, image, mask == null ? image : mask.image()};
        all = Arrays.copyOf(all, all.length + own.length);
        System.arraycopy(own, 0, all, all.length - own.length, own.length);
        return pipeline(shader).bind(cmd, all);
    }

    private ComputePipeline pipeline(String shader) {
        return pipelines.get(new Variant(
                shader, target.mask() != null, target.field().cellsPerTexel(), target.sleepingTiles() != null));
    }
}
