package dev.ripplewing.sim;

import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.View;

/** How a scene's edges are smoothed. */
public enum AntiAliasing {
    NONE(1),
    MULTISAMPLED(4),
    /** An average over frames, each drawn a fraction of a pixel aside. */
    JITTERED(1);

    public final int samples;

    AntiAliasing(int samples) {
        this.samples = samples;
    }

    public static AntiAliasing of(Scene scene) {
        if (scene.get(View.QUALITY) == View.Quality.LOW) {
            return NONE;
        }
        return Garden.shows(scene) && !scene.get(View.TRANSPARENT) ? JITTERED : MULTISAMPLED;
    }
}
