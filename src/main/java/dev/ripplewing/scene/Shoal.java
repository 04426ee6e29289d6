package dev.ripplewing.scene;

import static java.util.Objects.requireNonNull;

/**
 * A raised part of the bed, over which waves slow down and bend: a lens, a bar or a beach.
 *
 * @param depth metres of water over it
 * @param margin metres beyond its outline in which it slopes down to the bed
 */
public record Shoal(Obstacle.Shape shape, double depth, double margin, Span span) implements SceneObject {
    public Shoal {
        requireNonNull(shape, "shape");
        ObjectKeys.DEPTH.check(depth);
        ObjectKeys.MARGIN.check(margin);
        requireNonNull(span, "span");
    }

    @Override
    public Shoal during(Span other) {
        return new Shoal(shape, depth, margin, other);
    }
}
