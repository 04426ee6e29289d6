package dev.ripplewing.garden;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Filter;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.view.ViewBlock;
import java.util.Arrays;

/** The eight bindings of garden/light.glsl, which every draw in the garden starts with. {@code view} holds {@code camera}. */
record SharedBindings(
        ViewBlock camera,
        Binding view,
        Binding garden,
        Image surface,
        Image sunlit,
        Image staticShadows,
        Image movingShadows,
        Image overhead,
        Image surroundings) {
    SharedBindings withCamera(Commands cmd, ViewBlock other) {
        return new SharedBindings(
                other,
                cmd.uniform(other),
                garden,
                surface,
                sunlit,
                staticShadows,
                movingShadows,
                overhead,
                surroundings);
    }

    /** For drawing into the moving shadows, which cannot be bound meanwhile. */
    SharedBindings withoutMovingShadows() {
        return new SharedBindings(
                camera, view, garden, surface, sunlit, staticShadows, staticShadows, overhead, surroundings);
    }

    void prepare(Commands cmd, Use use) {
        cmd.barrier(
                surface.as(use),
                sunlit.as(use),
                staticShadows.as(use),
                movingShadows.as(use),
                overhead.as(use),
                surroundings.as(use));
    }

    /** The eight, then a shader's own. */
    Binding[] and(Binding... more) {
        Binding[] shared = {
            view,
            garden,
            surface.sampled(Filter.TRILINEAR),
            sunlit.sampled(Filter.TRILINEAR),
            staticShadows.sampled(Filter.TRILINEAR),
            movingShadows.sampled(Filter.TRILINEAR),
            overhead.sampled(Filter.TRILINEAR),
            surroundings.sampled(Filter.TRILINEAR)
        };
        Binding[] all = Arrays.copyOf(shared, shared.length + more.length);
        System.arraycopy(more, 0, all, shared.length, more.length);
        return all;
    }
}
