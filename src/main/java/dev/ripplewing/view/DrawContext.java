package dev.ripplewing.view;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Target;

/**
 * What every effect needs to draw one frame.
 *
 * @param camera the frame's own, even while a reflection or a shadow is drawn
 * @param time seconds from the start
 * @param sinceTick seconds from the last tick to {@code time}
 * @param view the {@link ViewBlock} that {@code target} is drawn with, for binding 0
 */
public record DrawContext(ViewBlock camera, double time, double sinceTick, Binding view, Target target) {
    /** The same moment, from another point of view. */
    public DrawContext from(Binding otherView, Target otherTarget) {
        return new DrawContext(camera, time, sinceTick, otherView, otherTarget);
    }
}
