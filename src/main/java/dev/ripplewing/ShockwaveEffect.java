package dev.ripplewing;

import dev.ripplewing.scene.Shockwave;

/** Rings of distortion over a finished picture. It follows the settings of {@code [distortion]}, except {@code anchored}. */
public interface ShockwaveEffect extends Effect {
    /** It begins at its time, on the clock that {@link #advanceTo} is given. Any number may be live at once. */
    void add(Shockwave wave);

    /**
     * Bends a picture in place. While no wave is live, nothing is recorded.
     *
     * @param color has one sample a pixel, and the usages {@code COLOR_ATTACHMENT} and {@code TRANSFER_SRC}
     */
    void draw(Frame frame, VulkanImage color);
}
