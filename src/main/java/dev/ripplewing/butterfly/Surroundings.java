package dev.ripplewing.butterfly;

import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Vec2;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What butterflies notice in one tick. Positions are on the pond, from 0 to 1, and may lie beyond its edges.
 *
 * @param time seconds from the start
 * @param pointer null while the pointer is away
 */
public record Surroundings(
        double time, List<Garden.Perch> perches, @Nullable Vec2 pointer, List<Blast> blasts) {
    /** A live shockwave, {@code age} seconds old. */
    public record Blast(Vec2 at, double age) {}
}
