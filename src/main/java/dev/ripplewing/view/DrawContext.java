package dev.ripplewing.view;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.scene.Scene;

/**
 * What every effect needs to draw one frame.
 *
 * @param time seconds from the start
 * @param sinceTick seconds from the last tick to {@code time}
 * @param view a {@link ViewBlock}, for binding 0
 */
public record DrawContext(Scene scene, double time, double sinceTick, Binding view, Target target) {
    /** The same moment, from another point of view. */
    public DrawContext from(Binding otherView, Target otherTarget) {
        return new DrawContext(scene, time, sinceTick, otherView, otherTarget);
    }
}
