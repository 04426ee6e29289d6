package dev.ripplewing.ripple;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.scene.Rain;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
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

    static GpuRain of(Scene scene, double drops, int seed) {
        Size grid = scene.get(Water.GRID);
        Vec2 pond = scene.get(Water.SIZE);
        int down = (int) Math.max(1, Math.min(drops, Math.sqrt(drops * pond.y() / pond.x())));
        Size plots = new Size((int) Math.ceil(drops / down), down);
        Profile profile = Profile.of(scene.get(Rain.SHAPE));
        double radius = scene.get(Rain.RADIUS);
        double width = 2 * profile.reach * radius;
        SplatTiles.checkWork((long) drops, drops * SplatTiles.tilesUnder(grid, width / pond.x(), width / pond.y()));
        return new GpuRain(
                grid,
                new Vec2(pond.x() / grid.width(), pond.y() / grid.height()),
                plots,
                (float) (drops / (double) plots.area()),
                seed,
                (float) radius,
                scene.get(Rain.HEIGHT).floatValue(),
                (float) VARIETY,
                profile.reach,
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
