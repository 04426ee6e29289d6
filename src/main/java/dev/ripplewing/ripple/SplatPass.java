package dev.ripplewing.ripple;

import dev.ripplewing.gpu.*;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Adds a tick's splats to a field, in one dispatch. */
final class SplatPass {
    /** A dispatch may have only 65,535 workgroups in a row. */
    private static final int GROUPS_ACROSS = 4096;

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

    private final SplatTiles tiles;
    private final Variants<Boolean, ComputePipeline> touchPipelines;
    private final Variants<Boolean, ComputePipeline> pipelines;

    /** For fields laid out like {@code sample}. */
    SplatPass(Owner owner, Device device, Field sample) {
        tiles = new SplatTiles(sample.grid());
        int cellsPerTexel = sample.cellsPerTexel();
        touchPipelines = new Variants<>(
                masked -> new ComputePipeline(owner, device, "ripple/touch.comp", masked ? 1 : 0, cellsPerTexel));
        pipelines = new Variants<>(
                masked -> new ComputePipeline(owner, device, "ripple/splat.comp", masked ? 1 : 0, cellsPerTexel));
    }

    void record(Commands cmd, Buffer touches, Field field, @Nullable Field keep, Vec2 pondMetres) {
        Image image = field.image();
        cmd.pass("splat", () -> {
            cmd.barrier(image.as(Use.COMPUTE_UPDATE), touches.as(Use.COMPUTE_READ));
            touchPipelines
                    .get(keep != null)
                    .bind(cmd, image, image, keep == null ? image : keep.image(), touches)
                    .push(cmd, new TouchGrid(field.cellMetres(pondMetres), field.grid()))
                    .dispatchGroups(cmd, 1, 1);
        });
    }

    void record(Commands cmd, SplatBatch batch, Field field, @Nullable Field keep, Vec2 pondMetres) {
        tiles.count(batch, pondMetres);
        int count = tiles.tileCount();
        if (count == 0) {
            return;
        }
        Binding.Slice splats = cmd.upload(batch.count() * SplatBatch.BYTES);
        Binding.Slice places = cmd.upload((count + 1) * 2 * Integer.BYTES);
        Binding.Slice lists = cmd.upload(tiles.entryCount() * Integer.BYTES);
        batch.writeTo(splats.bytes(), pondMetres);
        tiles.write(batch, pondMetres, places.bytes(), lists.bytes());

        Image image = field.image();
        cmd.pass("splat", () -> {
            cmd.barrier(image.as(Use.COMPUTE_UPDATE));
            pipelines
                    .get(keep != null)
                    .bind(cmd, image, image, keep == null ? image : keep.image(), splats, places, lists)
                    .push(cmd, new SplatGrid(field.cellMetres(pondMetres), count))
                    .dispatchGroups(cmd, Math.min(count, GROUPS_ACROSS), (count + GROUPS_ACROSS - 1) / GROUPS_ACROSS);
        });
    }
}
