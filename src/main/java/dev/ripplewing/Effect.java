package dev.ripplewing;

import dev.ripplewing.scene.Scene;

/**
 * What the three effects share: settings, a clock and a lifetime. Only the library implements this interface, and it
 * may gain methods.
 *
 * <p>A wrong argument throws {@link IllegalArgumentException}, a null one {@link NullPointerException}, and a call at
 * the wrong moment {@link IllegalStateException}. The effect stays usable after each.
 */
public interface Effect extends AutoCloseable {
    /**
     * Takes over a scene's settings, but not its events or objects, and plays on. Nothing waits for the GPU. Waves carry
     * over to another grid or solver; another count or mesh starts a new flock.
     */
    void change(Scene settings);

    /**
     * Plays on to a time on your clock. The effect moves in fixed ticks, {@code tick_rate} a second, and is drawn between
     * them, so any frame rate will do. After a gap of more than a second, only the last second is played.
     *
     * @param seconds from 0 to 10<sup>9</sup>, and no less than in the call before
     */
    void advanceTo(Frame frame, double seconds);

    /** Safe at any moment: what frames in flight still use is destroyed after them. A second call does nothing. */
    @Override
    void close();
}
