package dev.ripplewing.basin;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** Cuts obstacles out of the bed, where they have changed, and keeps the water's volume while it does. */
final class ObstaclePass {
    private static final int TILE_CELLS = 16;

    record Cut(Region region, Vec2 cellMetres, int tileCells) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            region.writeTo(out);
            Std140.put(out, cellMetres).putInt(tileCells);
        }
    }

    private final BasinSpec spec;
    private final WaterState state;
    private final Image bed;
    private final Image cells;
    private final Survey before;
    private final Survey after;
    private final BasinPipelines pipelines;

    ObstaclePass(
            Owner owner,
            Commands cmd,
            BasinPipelines pipelines,
            BasinSpec spec,
            BedGrid bedCells,
            WaterState state,
            Image cells) {
        Device device = cmd.device();
        this.spec = spec;
        this.state = state;
        this.cells = cells;
        bed = new Image(owner, device, cells.spec());
        bedCells.fill(cmd, bed);
        before = new Survey(owner, device, pipelines, state);
        after = new Survey(owner, device, pipelines, state);
        this.pipelines = pipelines;
    }

    /** After the grid has moved: the water keeps the heights that it has. {@code moved} is the bed, if it has changed. */
    void cutAnew(Commands cmd, List<Placed> placed, @Nullable BedGrid moved) {
        if (moved != null) {
            moved.fill(cmd, bed);
        }
        Region all = Region.all(spec.grid());
        cut(cmd, placed, all, before.record(cmd));
        expose(cmd, all);
    }

    /** Leaves the displaced water in the scratch image. */
    void record(Commands cmd, List<Placed> placed, Region region) {
        Buffer old = before.record(cmd);
        cmd.copy(state.potential().current(), state.potential().next());
        Transfers.clear(cmd, state.scratch());
        cut(cmd, placed, region, old);
        expose(cmd, region);
        Buffer fresh = after.record(cmd);
        cmd.barrier(state.height().as(Use.COMPUTE_UPDATE));
        pipelines
                .get("basin/level.comp")
                .bind(cmd, state.share(), old, fresh, state.height())
                .dispatch(cmd, cells.width(), cells.height());
    }

    private void expose(Commands cmd, Region region) {
        cmd.barrier(
                cells.as(Use.COMPUTE_READ),
                state.share().as(Use.COMPUTE_WRITE),
                state.depth().as(Use.COMPUTE_WRITE),
                state.height().as(Use.COMPUTE_WRITE));
        pipelines
                .get("basin/expose.comp")
                .bind(cmd, cells, state.share(), state.depth(), state.height())
                .push(cmd, new LevelBuilder.Parents(region))
                .dispatch(cmd, region.width(), region.height());
    }

    private void cut(Commands cmd, List<Placed> placed, Region region, Buffer totals) {
        Binding.Slice obstacles = cmd.upload(Math.max(1, placed.size()) * Placed.BYTES);
        placed.forEach(obstacle -> obstacle.writeTo(obstacles.bytes()));
        Image potential = state.potential().current();
        Image oldPotential = state.potential().next();
        cmd.barrier(
                bed.as(Use.COMPUTE_READ),
                state.settled().as(Use.COMPUTE_READ),
                oldPotential.as(Use.COMPUTE_READ),
                cells.as(Use.COMPUTE_WRITE),
                state.scratch().as(Use.COMPUTE_WRITE),
                state.height().as(Use.COMPUTE_WRITE),
                potential.as(Use.COMPUTE_WRITE));
        pipelines
                .get("basin/obstacles.comp")
                .bind(
                        cmd,
                        bed,
                        obstacles,
                        tileLists(cmd, placed, region),
                        totals,
                        state.share(),
                        state.settled(),
                        oldPotential,
                        cells,
                        state.scratch(),
                        state.height(),
                        potential)
                .push(cmd, new Cut(region, spec.cellMetres(), TILE_CELLS))
                .dispatch(cmd, region.width(), region.height());
    }

    /** Where each tile's list starts, and then the lists: the obstacles that come near the tile. */
    private Binding tileLists(Commands cmd, List<Placed> placed, Region region) {
        Vec2 cell = spec.cellMetres();
        int across = (region.width() - 1) / TILE_CELLS + 1;
        int down = (region.height() - 1) / TILE_CELLS + 1;
        List<List<Integer>> lists = Stream.<List<Integer>>generate(ArrayList::new)
                .limit((long) across * down)
                .toList();
        for (int i = 0; i < placed.size(); i++) {
            Placed obstacle = placed.get(i);
            Region near = obstacle.region(cell).within(region);
            double reach = (TILE_CELLS / 2.0 + 2) * Math.hypot(cell.x(), cell.y()) + 2 * obstacle.travel();
            for (int y = (near.top() - region.top()) / TILE_CELLS; y * TILE_CELLS < near.bottom() - region.top(); y++) {
                for (int x = (near.left() - region.left()) / TILE_CELLS;
                        x * TILE_CELLS < near.right() - region.left();
                        x++) {
                    var middle = new Vector2d(x + 0.5, y + 0.5).mul(TILE_CELLS).add(region.left(), region.top());
                    if (obstacle.distance(middle.mul(cell.x(), cell.y())) < reach) {
                        lists.get(y * across + x).add(i);
                    }
                }
            }
        }
        int start = lists.size() + 1;
        Binding.Slice slice =
                cmd.upload((start + lists.stream().mapToInt(List::size).sum()) * Integer.BYTES);
        for (List<Integer> list : lists) {
            slice.bytes().putInt(start);
            start += list.size();
        }
        slice.bytes().putInt(start);
        lists.forEach(list -> list.forEach(slice.bytes()::putInt));
        return slice;
    }
}
