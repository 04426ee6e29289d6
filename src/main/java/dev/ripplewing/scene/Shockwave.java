package dev.ripplewing.scene;

/**
 * Sends a ring of distortion through the picture.
 *
 * @param at in the frame, from 0 to 1
 */
public record Shockwave(double time, Vec2 at) implements Event {
    public Shockwave {
        EventKeys.TIME.check(time);
        EventKeys.AT.check(at);
    }
}
