package dev.ripplewing.view;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.scene.Garden;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One look for the water and all that lies around it. It is drawn first, and fills the frame. */
public interface Scenery {
    /**
     * What the other effects bring to a frame.
     *
     * @param surface the ripples' surface map
     * @param flock draws the butterflies over a context's target, for reflections and shadows
     */
    record Inputs(Image surface, Consumer<DrawContext> flock, Garden.@Nullable Pose boat) {}

    void draw(Commands cmd, DrawContext context, Inputs inputs);
}
