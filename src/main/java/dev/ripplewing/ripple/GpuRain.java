package dev.ripplewing.ripple;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;

/** One tick of rain that the GPU makes up for itself, as rain.comp explains. */
record GpuRain(
        Size cells,
        Vec2 cellMetres,
        Size plots,
        float chance,
        int seed,
        float radius,
        float height,
        float variety,
        float reach,
        int shape)
        implements Block {
    /** Up to this many drops in a tick are listed, so that light rain costs only the area that it touches. */
    static final int LEAST_DROPS = 1024;

    /** Raindrops are larger or smaller than the scene says by up to this share. */
    static final double VARIETY = 0.3;

    static GpuRain of(RainParameters rain, Domain domain, int seed) {
        double drops = rain.dropsPerTick();
        Vec2 metres = domain.metres();
        Vec2 cell = domain.cellMetres();
        int down = (int) Math.max(1, Math.min(drops, Math.sqrt(drops * metres.y() / metres.x())));
        Size plots = new Size((int) Math.ceil(drops / down), down);
        Profile profile = Profile.of(rain.shape());
        float reach = profile.reachOn(cell, (float) (rain.radius() * (1 - VARIETY)));
        double across = 2 * reach * Math.max(rain.radius(), cell.x()) / metres.x();
        double along = 2 * reach * Math.max(rain.radius(), cell.y()) / metres.y();
        SplatTiles.checkWork((long) drops, drops * SplatTiles.tilesUnder(domain.grid(), across, along));
        return new GpuRain(
                domain.grid(),
                cell,
                plots,
                (float) (drops / (double) plots.area()),
                seed,
                (float) rain.radius(),
                (float) rain.height(),
                (float) VARIETY,
                reach,
                profile.code);
    }

    @Override
    public void writeTo(ByteBuffer out) {
        out.putInt(cells.width()).putInt(cells.height());
        Std140.put(out, cellMetres).putInt(plots.width()).putInt(plots.height());
        out.putFloat(chance).putInt(seed).putFloat(radius).putFloat(height);
        out.putFloat(variety).putFloat(reach).putInt(shape);
    }
}
