package dev.ripplewing.basin;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import java.util.stream.IntStream;

/** A bed on the solver's grid. Depths are metres, and positions run from 0 to 1. */
interface BedGrid {
    static BedGrid of(BasinSpec spec, BasinPipelines pipelines) {
        return spec.worldBed() == null ? new BedCells(spec) : new BedWindow(spec.worldBed(), spec.grid(), pipelines);
    }

    double shallowest();

    double deepest();

    double meanDepth();

    /** 0 on land. */
    double depthAt(double u, double v);

    /** Over the water between two positions; 0 if there is none. */
    double meanDepth(Vec2 from, Vec2 to);

    boolean sameAs(BedGrid other);

    /** Writes the texels of cells.glsl, with each face either 0 or 1. */
    void fill(Commands cmd, Image cells);

    /** The grid now stands so many cells from where it first stood. Returns whether that changes the bed under it. */
    boolean moveTo(long column, long row);

    static double meanAlong(BedGrid bed, Size grid, Vec2 from, Vec2 to) {
        int count = 1 + (int) Math.hypot((to.x() - from.x()) * grid.width(), (to.y() - from.y()) * grid.height());
        return IntStream.range(0, count)
                .mapToObj(i -> from.toward(to, (i + 0.5) / count))
                .mapToDouble(at -> bed.depthAt(at.x(), at.y()))
                .filter(depth -> depth > 0)
                .average()
                .orElse(0);
    }
}
