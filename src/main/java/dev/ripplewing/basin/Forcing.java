package dev.ripplewing.basin;

import dev.ripplewing.scene.Vec2;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What acts on the water during one tick.
 *
 * @param seconds the time at the start of the tick, on the sources' clock
 * @param splashed whether anything may have been added to the height image since the last tick
 * @param current metres a second along u and v
 */
public record Forcing(
        double seconds,
        boolean splashed,
        List<Source> sources,
        @Nullable SurfacePressure pressure,
        Vec2 current) {
    public static final Forcing NONE = new Forcing(0, false, List.of(), null);

    /** In still water. */
    public Forcing(double seconds, boolean splashed, List<Source> sources, @Nullable SurfacePressure pressure) {
        this(seconds, splashed, sources, pressure, new Vec2(0, 0));
    }
}
