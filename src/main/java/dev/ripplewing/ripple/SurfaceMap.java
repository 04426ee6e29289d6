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
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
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

    private record Variant(int cellsPerTexel, boolean wraps) {}

    private final Cached<Image> maps;
    private final Variants<Variant, ComputePipeline> pipelines;
    private boolean sawNotFinite;

    SurfaceMap(Owner owner, Device device) {
        maps = new Cached<>(owner);
        pipelines = new Variants<>(it ->
                new ComputePipeline(owner, device, "ripple/surface.comp", it.cellsPerTexel(), it.wraps() ? 1 : 0));
    }

    /** Whether any map that is known to be finished was made from a height that is not finite. */
    boolean sawNotFinite() {
        return sawNotFinite;
    }

    Image record(Commands cmd, Solver solver, Domain domain, double tickFraction, double gain) {
        Size grid = domain.grid();
        var spec = Image.Spec.of(Format.RGBA16F, Math.min(grid.width(), MAX_SIDE), Math.min(grid.height(), MAX_SIDE));
        Image map = maps.get(cmd, spec, owner -> new Image(owner, cmd.device(), spec.withLevels(LEVELS)));
        Field field = solver.shown();
        Image lastRise = solver.lastRise();
        Image rise = lastRise == null ? field.image() : lastRise;
        float lag = lastRise == null ? 0 : (float) (1 - tickFraction);
        Binding.Slice report = cmd.upload(Integer.BYTES);
        ByteBuffer reported = report.bytes().putInt(0, 0);
        cmd.pass("surface", () -> {
            cmd.barrier(field.image().as(Use.COMPUTE_READ), rise.as(Use.COMPUTE_READ), map.as(Use.COMPUTE_WRITE));
            pipelines
                    .get(new Variant(field.cellsPerTexel(), domain.wraps()))
                    .bind(cmd, field.image(), rise, map, report)
                    .push(cmd, new SurfaceGrid(grid, domain.cellMetres(), (float) gain, lag))
                    .dispatch(cmd, map.width(), map.height());
            cmd.readBack(report);
            cmd.makeMipmaps(map);
        });
        cmd.retire(() -> sawNotFinite |= reported.getInt(0) != 0);
        return map;
    }
}
