package dev.ripplewing.ripple;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.gpu.Variants;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Adds splats to a solver's field: a tick's listed ones in one dispatch, and those that the GPU makes in another. */
public final class SplatPass {
    /** A dispatch may have only 65,535 workgroups in a row. */
    private static final int GROUPS_ACROSS = 4096;

    private static final String LISTED = "ripple/splat.comp";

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

    private record Variant(String shader, boolean masked) {}

    private final Solver solver;
    private final SplatTiles tiles;
    private final Variants<Variant, ComputePipeline> pipelines;

    /** Fills the binding for sleeping tiles where there are none. */
    private final Buffer unused;

    public SplatPass(Owner owner, Device device, Solver solver) {
        this.solver = solver;
        tiles = new SplatTiles(solver.field().grid());
        unused = new Buffer(owner, device, 32, Buffer.Access.GPU_ONLY);
        int cellsPerTexel = solver.field().cellsPerTexel();
        pipelines = new Variants<>(it -> new ComputePipeline(
                owner, device, it.shader(), it.masked() ? 1 : 0, cellsPerTexel, solver.sleep() == null ? 0 : 1));
    }

    void record(Commands cmd, Buffer touches, @Nullable Field keep, Vec2 pondMetres) {
        Field field = solver.field();
        cmd.pass("splat", () -> {
            cmd.barrier(touches.as(Use.COMPUTE_READ));
            bind(cmd, "ripple/touch.comp", TOUCH_METRES, keep, touches)
                    .push(cmd, new TouchGrid(field.cellMetres(pondMetres), field.grid()))
                    .dispatchGroups(cmd, 1, 1);
        });
    }

    public void record(Commands cmd, SplatBatch batch, @Nullable Field keep, Vec2 pondMetres) {
        recordListed(cmd, batch, keep, pondMetres);
        GpuRain rain = batch.downpour();
        if (rain != null) {
            cmd.pass("splat", () -> bind(cmd, "ripple/rain.comp", Math.abs(rain.height()), keep)
                    .push(cmd, rain)
                    .dispatch(
                            cmd,
                            Tiling.cover(rain.cells().width(), 4),
                            rain.cells().height()));
        }
    }

    private void recordListed(Commands cmd, SplatBatch batch, @Nullable Field keep, Vec2 pondMetres) {
        tiles.count(batch, pondMetres);
        int count = tiles.tileCount();
        if (count == 0) {
            pipeline(LISTED, keep); // so that the first drop does not wait for the compiler
            return;
        }
        Binding.Slice splats = cmd.upload(batch.count() * SplatBatch.BYTES);
        Binding.Slice places = cmd.upload((count + 1) * 2 * Integer.BYTES);
        Binding.Slice lists = cmd.upload(tiles.entryCount() * Integer.BYTES);
        batch.writeTo(splats.bytes(), pondMetres);
        tiles.write(batch, pondMetres, places.bytes(), lists.bytes());
        cmd.pass("splat", () -> bind(cmd, LISTED, batch.highest(), keep, splats, places, lists)
                .push(cmd, new SplatGrid(solver.field().cellMetres(pondMetres), count))
                .dispatchGroups(cmd, Math.min(count, GROUPS_ACROSS), Tiling.cover(count, GROUPS_ACROSS)));
    }

    /** Binds what field.glsl declares, and then the shader's {@code own}. */
    private ComputePipeline bind(Commands cmd, String shader, double metres, @Nullable Field keep, Binding... own) {
        Image image = solver.field().image();
        SleepingTiles sleep = solver.sleep();
        Buffer marks = sleep == null ? unused : sleep.stir(metres);
        cmd.barrier(image.as(Use.COMPUTE_UPDATE), marks.as(Use.COMPUTE_UPDATE));
        Binding[] all = {marks, image, image, keep == null ? image : keep.image()};
        all = Arrays.copyOf(all, all.length + own.length);
        System.arraycopy(own, 0, all, all.length - own.length, own.length);
        return pipeline(shader, keep).bind(cmd, all);
    }

    private ComputePipeline pipeline(String shader, @Nullable Field keep) {
        return pipelines.get(new Variant(shader, keep != null));
    }
}
