package dev.ripplewing.ripple;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.media.Heights;
import dev.ripplewing.scene.Scene;
import org.jspecify.annotations.Nullable;

/** A way of moving waves. Splats and drawing need know no more of it than this. */
public interface Solver {
    /** The present heights. Which image holds them changes with every tick. */
    Field field();

    /** Replaces them. */
    default void load(Commands cmd, Heights heights) {
        field().upload(cmd, heights);
    }

    /** What splats must tell that they have landed. Null if no tile ever sleeps. */
    default @Nullable SleepingTiles sleep() {
        return null;
    }

    /** How much the heights rose in the last tick, laid out like the field, to draw between ticks; null if unknown. */
    default @Nullable Image lastRise() {
        return null;
    }

    /**
     * Records one tick.
     *
     * @param keep for each cell, the share of a wave that survives there: 0 on land. Laid out like the field; null
     *     if it would be 1 everywhere
     */
    void propagate(Commands cmd, Scene scene, @Nullable Field keep);
}
