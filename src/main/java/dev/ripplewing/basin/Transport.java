package dev.ripplewing.basin;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.PingPong;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Vec2;
import java.nio.ByteBuffer;

/** Moves the waves over the grid: with a current, or because the grid itself has moved. */
public final class Transport {
    record Carrying(int axis, float distance) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putInt(axis).putFloat(distance);
        }
    }

    record Shifting(int columns, int rows, float edge) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putInt(columns).putInt(rows).putFloat(edge);
        }
    }

    private final BasinPipelines pipelines;
    private final WaterState state;
    private final Image cells;

    Transport(BasinPipelines pipelines, WaterState state, Image cells) {
        this.pipelines = pipelines;
        this.state = state;
        this.cells = cells;
    }

    /** For an R32F image of the grid's size that must stay with the waves. What comes into view is 0. */
    public void shiftAlong(Commands cmd, Image image, int columns, int rows) {
        shift(cmd, image, state.scratch(), new Shifting(columns, rows, 0));
        shift(cmd, state.scratch(), image, new Shifting(0, 0, 0));
    }

    /** The grid has moved by so many cells. */
    void shift(Commands cmd, int columns, int rows) {
        shiftAlong(cmd, state.height(), columns, rows);
        shiftAlong(cmd, state.settled(), columns, rows);
        shift(cmd, state.potential().current(), state.potential().next(), new Shifting(columns, rows, 1));
        state.potential().swap();
    }

    /** At the end of a tick, by a distance in cells. */
    void carry(Commands cmd, Vec2 distance) {
        int parts = (int) Math.ceil(Math.max(Math.abs(distance.x()), Math.abs(distance.y())));
        for (int part = 0; part < parts; part++) {
            carry(cmd, state.height(), state.scratch(), new Carrying(0, (float) (distance.x() / parts)));
            carry(cmd, state.scratch(), state.height(), new Carrying(1, (float) (distance.y() / parts)));
        }
        if (parts > 0) {
            shift(cmd, state.height(), state.settled(), new Shifting(0, 0, 0));
        }
    }

    private void carry(Commands cmd, Image from, Image to, Carrying block) {
        PingPong<Image> potential = state.potential();
        cmd.barrier(
                cells.as(Use.COMPUTE_READ),
                from.as(Use.COMPUTE_READ),
                potential.current().as(Use.COMPUTE_READ),
                to.as(Use.COMPUTE_WRITE),
                potential.next().as(Use.COMPUTE_WRITE));
        pipelines
                .get("basin/carry.comp")
                .bind(cmd, cells, from, potential.current(), to, potential.next())
                .push(cmd, block)
                .dispatch(cmd, to.width(), to.height());
        potential.swap();
    }

    private void shift(Commands cmd, Image from, Image to, Shifting block) {
        cmd.barrier(from.as(Use.COMPUTE_READ), to.as(Use.COMPUTE_WRITE));
        pipelines.get("basin/shift.comp").bind(cmd, from, to).push(cmd, block).dispatch(cmd, to.width(), to.height());
    }
}
