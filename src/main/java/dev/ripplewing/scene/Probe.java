package dev.ripplewing.scene;

import static java.util.Objects.requireNonNull;

/**
 * A place where the water's height is measured in every tick.
 *
 * @param name heads its column; may be empty
 * @param at on the pond, from 0 to 1
 */
public record Probe(String name, Vec2 at, Span span) implements SceneObject {
    public Probe {
        ObjectKeys.NAME.check(name);
        ObjectKeys.ON_POND.check(at);
        requireNonNull(span, "span");
    }

    public Probe(String name, Vec2 at) {
        this(name, at, Span.ALWAYS);
    }

    @Override
    public Probe during(Span other) {
        return new Probe(name, at, other);
    }
}
