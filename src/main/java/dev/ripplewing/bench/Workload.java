package dev.ripplewing.bench;

import dev.ripplewing.scene.*;
import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.scene.Distortion;
import dev.ripplewing.scene.Rain;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Shockwave;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.View;
import dev.ripplewing.scene.Water;
import org.jspecify.annotations.Nullable;

/** A scene to time, at one frame size. */
public record Workload(
        String name, Scene scene, Size size, @Nullable Point point) {
    /** The physical solver takes no less. */
    private static final int LEAST_GRID_SIDE = 64;

    private static final int FEW_BUTTERFLIES = 24;

    /** A place on a scaling curve. */
    public record Point(String sweep, String unit, long value) {}

    public Workload(String name, Scene scene, Size size) {
        this(name, scene, size, null);
    }

    /** Autoplay's first shockwave comes after most runs have ended, so such a scene is given one at the start. */
    public static Workload withEarlyShockwave(String name, Scene scene, Size size) {
        boolean late = scene.get(Settings.AUTOPLAY)
                && scene.get(Distortion.ENABLED)
                && scene.events().stream().noneMatch(Shockwave.class::isInstance);
        return new Workload(name, late ? scene.plus(new Shockwave(0, new Vec2(0.5, 0.5))) : scene, size);
    }

    Workload at(View.Quality quality) {
        return quality == scene.get(View.QUALITY)
                ? this
                : new Workload(name, scene.with(View.QUALITY, quality), size, point);
    }

    /** With a quarter of the pixels, cells, raindrops and butterflies. */
    Workload quartered() {
        Scene light = scene.with(Rain.RATE, scene.get(Rain.RATE) / 4);
        Size grid = scene.get(Water.GRID);
        if (Math.min(grid.width(), grid.height()) >= 2 * LEAST_GRID_SIDE) {
            light = light.with(Water.GRID, halved(grid));
        }
        int count = scene.get(Butterflies.COUNT);
        if (scene.get(Butterflies.ENABLED) && count > FEW_BUTTERFLIES) {
            light = light.with(Butterflies.COUNT, count / 4);
        }
        return new Workload(name, light, halved(size), point);
    }

    private static Size halved(Size size) {
        return new Size(Math.max(1, size.width() / 2), Math.max(1, size.height() / 2));
    }
}
