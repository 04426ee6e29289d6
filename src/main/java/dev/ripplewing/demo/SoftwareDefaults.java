package dev.ripplewing.demo;

import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Setting;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.View;
import dev.ripplewing.scene.Water;
import dev.ripplewing.scene.Wind;
import java.util.ArrayList;
import java.util.List;

/** The lighter load that keeps the demo interactive when a CPU stands in for the GPU. */
final class SoftwareDefaults {
    /** Points. */
    static final Size WINDOW = new Size(960, 540);

    /** A larger window gets a picture of this area, stretched. The overlay stays sharp. */
    static final Size PICTURE = new Size(640, 360);

    /** Where a scene gives these, nothing is lowered. */
    static final List<Setting<?>> LOWERED = List.of(View.QUALITY, Water.GRID, Settings.TICK_RATE, Butterflies.COUNT);

    private static final int GRID_SIDE = 256;

    /** For a garden's basin, whose sub-steps grow with its resolution too, and for a sea, which is summed in every cell. */
    private static final int COSTLY_GRID_SIDE = 128;

    /** The physical solver takes no less. */
    private static final int LEAST_GRID_SIDE = 64;

    /** Real waves keep their speed at any tick rate, and at 60 their ticks alone would take all of a small CPU. */
    private static final double PHYSICAL_TICK_RATE = 30;

    private static final int FEW_BUTTERFLIES = 24;

    /** Of the butterflies beyond the first few, one in this many stays, so that a swarm is still a swarm. */
    private static final int THINNING = 50;

    private SoftwareDefaults() {}

    /** Lowers what costs most, except for the settings that {@code chosen} has. */
    static Scene lighten(Scene scene, Scene chosen) {
        Scene light = chosen.has(Water.GRID) ? scene : coarsen(scene, chosen);
        if (!chosen.has(View.QUALITY)) {
            light = light.with(View.QUALITY, View.Quality.LOW);
        }
        if (!chosen.has(Settings.TICK_RATE) && scene.get(Water.SOLVER) != Water.Solver.CLASSIC) {
            light = light.with(Settings.TICK_RATE, Math.min(PHYSICAL_TICK_RATE, scene.get(Settings.TICK_RATE)));
        }
        int count = scene.get(Butterflies.COUNT);
        // Setting the count of a scene without butterflies would turn them on.
        if (!chosen.has(Butterflies.COUNT) && scene.get(Butterflies.ENABLED) && count > FEW_BUTTERFLIES) {
            light = light.with(Butterflies.COUNT, FEW_BUTTERFLIES + (count - FEW_BUTTERFLIES) / THINNING);
        }
        return light;
    }

    /** The size to draw at: the window's shape, with no more than {@code mostPixels}. */
    static Size pictureSize(Size window, long mostPixels) {
        double shrink = Math.min(1, Math.sqrt((double) mostPixels / window.area()));
        return new Size((int) Math.max(1, Math.round(window.width() * shrink)), (int)
                Math.max(1, Math.round(window.height() * shrink)));
    }

    /** One line on what is lighter in {@code light} than in {@code scene}. */
    static String describe(Scene scene, Scene light, boolean smallPicture) {
        List<String> changes = new ArrayList<>();
        LOWERED.stream()
                .filter(setting -> !light.get(setting).equals(scene.get(setting)))
                .forEach(setting ->
                        changes.add(setting.key() + "=" + setting.format(light).replaceAll("[\" ]", "")));
        if (smallPicture) {
            changes.add("drawn at " + PICTURE);
        }
        return changes.isEmpty()
                ? "Software rendering: the demo may be slow."
                : "Software rendering, so the load is lighter: " + String.join(", ", changes)
                        + ". --set and --size override this.";
    }

    /** Halves the grid until it is small, which keeps its shape and keeps a power of two one. */
    private static Scene coarsen(Scene scene, Scene chosen) {
        Size grid = scene.get(Water.GRID);
        int factor = 1;
        boolean gardenBasin = scene.get(Water.SOLVER) == Water.Solver.BASIN && Garden.shows(scene);
        int side = gardenBasin || scene.get(Wind.SPEED) > 0 ? COSTLY_GRID_SIDE : GRID_SIDE;
        while (Math.max(grid.width(), grid.height()) > side * factor
                && Math.min(grid.width(), grid.height()) >= 2 * LEAST_GRID_SIDE * factor) {
            factor *= 2;
        }
        if (factor == 1) {
            return scene;
        }
        Scene coarse = scene.with(Water.GRID, new Size(grid.width() / factor, grid.height() / factor));
        int steps = scene.get(Water.STEPS_PER_TICK);
        if (steps == 1 || chosen.has(Water.STEPS_PER_TICK) || chosen.has(Water.DAMPING)) {
            return coarse;
        }
        // Classic waves cross a fixed number of cells a step. Fewer steps keep their speed and their lifetime.
        int fewer = Math.max(1, steps / factor);
        return coarse.with(Water.STEPS_PER_TICK, fewer)
                .with(Water.DAMPING, Math.pow(scene.get(Water.DAMPING), (double) steps / fewer));
    }
}
