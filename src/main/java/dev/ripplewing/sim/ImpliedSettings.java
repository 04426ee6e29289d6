package dev.ripplewing.sim;

import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Water;

/** Fills in the settings that follow from a level, and from what a program has asked of the water. */
final class ImpliedSettings {
    final LevelSource levels = new LevelSource();

    /** Whether the water has been given something that only the basin feels. */
    boolean basinWanted;

    /** Whether a program has had the grid follow a point. */
    boolean opened;

    /** {@code current} holds the settings as they are now. */
    Scene complete(Scene given, Scene current, boolean hasWater) {
        Scene settings = hasWater ? levels.fitted(given) : given;
        if (opened && !Water.isOpen(settings)) {
            settings = settings.copying(Water.CENTER, current);
        }
        return switchesToBasin(settings) ? settings.with(Water.SOLVER, Water.Solver.BASIN) : settings;
    }

    /** The basin takes over, unless the settings name a solver. */
    boolean switchesToBasin(Scene settings) {
        return basinWanted && !settings.has(Water.SOLVER) && settings.get(Water.SOLVER) != Water.Solver.BASIN;
    }
}
