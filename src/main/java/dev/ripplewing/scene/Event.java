package dev.ripplewing.scene;

/** Something that happens at a time. */
public sealed interface Event permits Drop, Stroke, Shockwave {
    /** Seconds from the start. */
    double time();
}
