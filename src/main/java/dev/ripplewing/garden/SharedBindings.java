package dev.ripplewing.garden;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Filter;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.view.ViewBlock;
import java.util.Arrays;

/** The nine bindings of garden/light.glsl, which every draw in the garden starts with. {@code view} holds {@code camera}. */
record SharedBindings(ViewBlock camera, Binding view, Binding garden, Image surface, Fixed fixed, Image movingShadows) {
    /** The maps that stay the same from frame to frame. */
    record Fixed(Image sunlit, Image shadows, Image wideShadows, Image overhead, Image surroundings) {}

    SharedBindings withCamera(Commands cmd, ViewBlock other) {
        return new SharedBindings(other, cmd.uniform(other), garden, surface, fixed, movingShadows);
    }

    /** For a view so near the camera's that the same things are in it. */
    SharedBindings withView(Binding near) {
        return new SharedBindings(camera, near, garden, surface, fixed, movingShadows);
    }

    /** For drawing into the moving shadows, which cannot be bound meanwhile. */
    SharedBindings withoutMovingShadows() {
        return new SharedBindings(camera, view, garden, surface, fixed, fixed.shadows());
    }

    void prepare(Commands cmd, Use use) {
        cmd.barrier(
                surface.as(use),
                fixed.sunlit().as(use),
                fixed.shadows().as(use),
                movingShadows.as(use),
                fixed.wideShadows().as(use),
                fixed.overhead().as(use),
                fixed.surroundings().as(use));
    }

    /** The nine, then a shader's own. */
    Binding[] and(Binding... more) {
        Binding[] shared = {
            view,
            garden,
            surface.sampled(Filter.TRILINEAR),
            fixed.sunlit().sampled(Filter.TRILINEAR),
            fixed.shadows().sampled(Filter.TRILINEAR),
            movingShadows.sampled(Filter.TRILINEAR),
            fixed.wideShadows().sampled(Filter.TRILINEAR),
            fixed.overhead().sampled(Filter.TRILINEAR),
            fixed.surroundings().sampled(Filter.TRILINEAR)
        };
        Binding[] all = Arrays.copyOf(shared, shared.length + more.length);
        System.arraycopy(more, 0, all, shared.length, more.length);
        return all;
    }
}
