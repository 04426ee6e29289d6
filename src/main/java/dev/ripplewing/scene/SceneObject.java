package dev.ripplewing.scene;

/** Something that stands, floats, makes waves or measures in the water. Later releases may add kinds. */
public sealed interface SceneObject permits Obstacle, Shoal, WaveSource, Probe, Body {
    /** When it is there. */
    Span span();

    /** The same object, there at other times. */
    SceneObject during(Span span);

    /** Whether only the basin solver can feel it. */
    default boolean needsBasin() {
        return !(this instanceof Probe);
    }
}
