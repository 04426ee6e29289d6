package dev.ripplewing.render;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.sim.World;
import dev.ripplewing.view.DrawContext;
import dev.ripplewing.view.SunShadows;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Draws one kind of {@link Backdrop} and the water in it. It comes first, and fills the frame. */
interface BackdropPass {
    /** All that a pass is built from. Each is a record, and so its own cache key. */
    interface Spec {
        BackdropPass build(Owner owner, Commands cmd, World world, Target.Formats formats);
    }

    /**
     * A frame that is ready to be drawn, once or several times.
     *
     * @param draw fills the frame, for a camera within a pixel of the one that it was prepared for
     * @param shadows what the backdrop casts on things that are drawn after it
     */
    record Prepared(Consumer<DrawContext> draw, @Nullable SunShadows shadows) {}

    /** A pass that has no work to share between cameras. */
    interface Direct extends BackdropPass {
        void draw(Commands cmd, World world, DrawContext context, Image surface);

        @Override
        default Prepared prepare(Commands cmd, World world, DrawContext context, Image surface) {
            return new Prepared(shifted -> draw(cmd, world, shifted, surface), null);
        }
    }

    /** Does the work that all cameras within a pixel of the context's can share. {@code surface} is the ripples' surface map. */
    Prepared prepare(Commands cmd, World world, DrawContext context, Image surface);

    /** Whether it draws the obstacles and bodies itself, so that they show through its water. */
    default boolean drawsObjects() {
        return false;
    }
}
