package dev.ripplewing.butterfly;

import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Vec2;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * What butterflies notice in one tick. Positions are on the pond, from 0 to 1, and may lie beyond its edges.
 *
 * @param time seconds from the start
 * @param pointer null while the pointer is away
 * @param eye in the world. The pointer and the blasts startle along the line from here to their points
 */
public record Surroundings(
        double time,
        List<Garden.Perch> perches,
        List<Obstacle> obstacles,
        @Nullable Vec2 pointer,
        List<Blast> blasts,
        Vector3fc eye) {
    /** An upright post with a round top. Unlike the rest it is placed in the world, in metres. */
    public record Obstacle(double x, double z, double radius, double height) {}

    /** A live shockwave, {@code age} seconds old. */
    public record Blast(Vec2 at, double age) {
        /** It startles those that its front passes in this many seconds. */
        public static final double SECONDS = 0.35;
    }

    private static final Vector3fc FAR_ABOVE = new Vector3f(0, 1e6f, 0);

    /** Nothing is in the way, and the pointer and the blasts startle what is right above their points. */
    public Surroundings(double time, List<Garden.Perch> perches, @Nullable Vec2 pointer, List<Blast> blasts) {
        this(time, perches, List.of(), pointer, blasts, FAR_ABOVE);
    }
}
