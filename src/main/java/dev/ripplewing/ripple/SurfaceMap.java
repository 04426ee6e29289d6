package dev.ripplewing.ripple;

import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import java.nio.ByteBuffer;

/** Heights and slopes in a mipmapped image, made once a frame from the field. surface.comp lists its channels. */
final class SurfaceMap {
    /** A finer map would have more texels than a screen has pixels. */
    private static final int MAX_SIDE = 2048;

    private static final int LEVELS = 6;

    record SurfaceGrid(Size cells, Vec2 cellMetres, float gain, float lag) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putInt(cells.width()).putInt(cells.height());
            out.putFloat((float) cellMetres.x())
                    .putFloat((float) cellMetres.y())
                    .putFloat(gain)
                    .putFloat(lag);
        }
    }

    private final Image map;
    private final ComputePipeline pipeline;

    /** For fields laid out like {@code sample}. */
    SurfaceMap(Owner owner, Commands cmd, Field sample) {
        Size grid = sample.grid();
        var spec = Image.Spec.of(Format.RGBA16F, Math.min(grid.width(), MAX_SIDE), Math.min(grid.height(), MAX_SIDE));
        map = new Image(owner, cmd.device(), spec.withLevels(LEVELS));
        pipeline = new ComputePipeline(owner, cmd.device(), "ripple/surface.comp", sample.cellsPerTexel());
        Transfers.clear(cmd, map);
    }

    /** The map as it was last recorded. */
    Image image() {
        return map;
    }

    void record(Commands cmd, Solver solver, Scene scene, double tickFraction) {
        Field field = solver.field();
        Image rise = solver.lastRise();
        float gain = scene.get(Water.ENABLED) ? scene.get(Water.RELIEF).floatValue() : 0;
        float lag = rise == null ? 0 : (float) (1 - tickFraction);
        if (rise != null) {
            cmd.barrier(rise.as(Use.COMPUTE_READ));
        }
        cmd.barrier(field.image().as(Use.COMPUTE_READ), map.as(Use.COMPUTE_WRITE));
        pipeline.bind(cmd, field.image(), rise == null ? field.image() : rise, map)
                .push(cmd, new SurfaceGrid(field.grid(), field.cellMetres(scene.get(Water.SIZE)), gain, lag))
                .dispatch(cmd, map.width(), map.height());
        cmd.makeMipmaps(map);
    }
}
