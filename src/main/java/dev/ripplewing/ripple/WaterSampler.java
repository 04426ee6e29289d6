package dev.ripplewing.ripple;

import dev.ripplewing.basin.WaterProbe;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;

/** Brings any solver's water at a few points back to the CPU, at full precision, and waits for nothing. */
public final class WaterSampler {
    record FieldPoints(Size cells, Vec2 cellMetres, int cellsPerTexel, int count) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(out.putInt(cells.width()).putInt(cells.height()), cellMetres)
                    .putInt(cellsPerTexel)
                    .putInt(count);
        }
    }

    private final WaterProbe basinProbe;
    private final ComputePipeline fieldProbe;

    public WaterSampler(Owner owner, Device device) {
        basinProbe = new WaterProbe(owner, device);
        fieldProbe = new ComputePipeline(owner, device, "ripple/field_probe.comp");
    }

    /** As {@link WaterProbe#record}. A solver other than the basin gives height and slope, and 0 for the rest. */
    public void record(
            Commands cmd, Solver solver, Vec2 metres, List<Vec2> points, Consumer<List<WaterProbe.Reading>> results) {
        if (solver instanceof BasinSolver basin) {
            basinProbe.record(cmd, basin.basin(), points, results);
            return;
        }
        Field field = solver.field();
        Vec2 cell = new Domain(field.grid(), metres, Water.Edges.REFLECT).cellMetres();
        cmd.barrier(field.image().as(Use.COMPUTE_READ));
        WaterProbe.exchange(cmd, points, results, slice -> fieldProbe
                .bind(cmd, field.image(), slice)
                .push(cmd, new FieldPoints(field.grid(), cell, field.cellsPerTexel(), points.size()))
                .dispatch(cmd, points.size(), 1));
    }
}
