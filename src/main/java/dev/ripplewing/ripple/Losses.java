package dev.ripplewing.ripple;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;

/**
 * How strongly edges and shores take up waves: the push constants of damping_mask.comp. Each loss is an exponent for one step,
 * scaled to the time that a wave takes to cross its band. Less lets waves through the band, and more reflects them off it.
 */
record Losses(Size cells, Vec2 sponge, float spongeShare, float beach, float beachMetres) implements Block {
    private static final float SPONGE_SHARE = 0.1f;
    private static final double BEACH_SHARE = 0.04;

    static Losses of(Scene scene) {
        Size grid = scene.get(Water.GRID);
        Vec2 pond = scene.get(Water.SIZE);
        double absorbing = scene.get(Water.EDGES) == Water.Edges.ABSORB ? 1 : 0;
        double beachMetres = BEACH_SHARE * Math.min(pond.x(), pond.y());
        if (scene.get(Water.SOLVER) == Water.Solver.CLASSIC) {
            // Its waves move a cell at a time, so they cannot jump land and need no beach.
            double loss = absorbing * 1.5 / SPONGE_SHARE;
            return new Losses(
                    grid, new Vec2(loss / grid.width(), loss / grid.height()), SPONGE_SHARE, 0, (float) beachMetres);
        }
        double seconds = 1 / scene.get(Settings.TICK_RATE);
        double loss = absorbing * 1.1 * seconds;
        Vec2 sponge = new Vec2(
                loss * crossingRate(scene, SPONGE_SHARE * pond.x()),
                loss * crossingRate(scene, SPONGE_SHARE * pond.y()));
        double beach = 40 * Math.sqrt(scene.get(Water.GRAVITY) / beachMetres) * seconds;
        return new Losses(grid, sponge, SPONGE_SHARE, (float) beach, (float) beachMetres);
    }

    @Override
    public void writeTo(ByteBuffer out) {
        out.putInt(cells.width()).putInt(cells.height());
        Std140.put(out, sponge).putFloat(spongeShare).putFloat(beach).putFloat(beachMetres);
    }

    /** Crossings a second, for a gravity wave whose wavenumber is one over the band's width. */
    private static double crossingRate(Scene scene, double metres) {
        return Math.sqrt(scene.get(Water.GRAVITY) * Math.tanh(scene.get(Water.DEPTH) / metres) / metres);
    }
}
