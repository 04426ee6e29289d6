package dev.ripplewing.ripple;

import org.jspecify.annotations.Nullable;

/** A field that splats can be added to. */
public interface SplatTarget {
    /** The present heights. Which image holds them, and how it is packed, may change with every tick. */
    Field field();

    /** Laid out like the field: 0 on land, and above 0 on water. Null if there is only water. */
    default @Nullable Field mask() {
        return null;
    }

    /** Called before splats are added. */
    default void expectSplats() {}

    /** What splats must tell that they have landed. Null if no tile ever sleeps. */
    default @Nullable SleepingTiles sleepingTiles() {
        return null;
    }
}
