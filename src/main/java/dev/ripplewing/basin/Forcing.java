package dev.ripplewing.basin;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What acts on the water during one tick.
 *
 * @param seconds the time at the start of the tick, on the sources' clock
 * @param splashed whether anything may have been added to the height image since the last tick
 */
public record Forcing(
        double seconds,
        boolean splashed,
        List<Source> sources,
        @Nullable SurfacePressure pressure) {
    public static final Forcing NONE = new Forcing(0, false, List.of(), null);
}
