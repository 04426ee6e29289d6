package dev.ripplewing.view;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Target;
import org.jspecify.annotations.Nullable;

/**
 * What every effect needs to draw one frame.
 *
 * @param camera the frame's own, even while a reflection or a shadow is drawn
 * @param time seconds from the start
 * @param sinceTick seconds from the last tick to {@code time}
 * @param view the {@link ViewBlock} that {@code target} is drawn with, for binding 0
 * @param shadows those of the scene, where it has any
 */
public record DrawContext(
        ViewBlock camera,
        double time,
        double sinceTick,
        Binding view,
        Target target,
        @Nullable SunShadows shadows) {
    /** The same moment, from another point of view. */
    public DrawContext from(Binding otherView, Target otherTarget) {
        return new DrawContext(camera, time, sinceTick, otherView, otherTarget, shadows);
    }

    /** A moment later, within the same tick. */
    public DrawContext later(double seconds) {
        return new DrawContext(camera, time + seconds, sinceTick + seconds, view, target, shadows);
    }

    public DrawContext withShadows(@Nullable SunShadows maps) {
        return new DrawContext(camera, time, sinceTick, view, target, maps);
    }
}
