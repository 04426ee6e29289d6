package dev.ripplewing.scene;

import static java.util.Objects.requireNonNull;

/**
 * Makes waves of one frequency along a line, or at a point where both ends are the same. Other waves pass through it.
 *
 * @param from on the pond, from 0 to 1
 * @param radius metres
 * @param frequency hertz
 * @param phase degrees
 * @param height metres: the amplitude of the wave that a line sends to each side
 */
public record WaveSource(Vec2 from, Vec2 to, double radius, double frequency, double phase, double height, Span span)
        implements SceneObject {
    public WaveSource {
        EventKeys.FROM.check(from);
        EventKeys.TO.check(to);
        ObjectKeys.SOURCE_RADIUS.check(radius);
        ObjectKeys.FREQUENCY.check(frequency);
        ObjectKeys.PHASE.check(phase);
        ObjectKeys.AMPLITUDE.check(height);
        requireNonNull(span, "span");
    }

    @Override
    public WaveSource during(Span other) {
        return new WaveSource(from, to, radius, frequency, phase, height, other);
    }
}
