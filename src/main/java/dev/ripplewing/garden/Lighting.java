package dev.ripplewing.garden;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Filter;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.view.ViewBlock;
import java.util.Arrays;

/** The six bindings of garden/light.glsl, which every draw in the garden starts with. {@code view} holds {@code viewer}. */
record Lighting(
        ViewBlock viewer,
        Binding view,
        Binding garden,
        Image surface,
        Image sunlit,
        Image fixedShade,
        Image movingShade) {
    Lighting seenBy(Commands cmd, ViewBlock other) {
        return new Lighting(other, cmd.uniform(other), garden, surface, sunlit, fixedShade, movingShade);
    }

    /** For drawing into the moving shade, which cannot be bound meanwhile. */
    Lighting withoutMovingShade() {
        return new Lighting(viewer, view, garden, surface, sunlit, fixedShade, fixedShade);
    }

    void prepare(Commands cmd, Use use) {
        cmd.barrier(surface.as(use), sunlit.as(use), fixedShade.as(use), movingShade.as(use));
    }

    /** The six, then a shader's own. */
    Binding[] and(Binding... more) {
        Binding[] shared = {
            view,
            garden,
            surface.sampled(Filter.TRILINEAR),
            sunlit.sampled(Filter.TRILINEAR),
            fixedShade.sampled(Filter.TRILINEAR),
            movingShade.sampled(Filter.TRILINEAR)
        };
        Binding[] all = Arrays.copyOf(shared, shared.length + more.length);
        System.arraycopy(more, 0, all, shared.length, more.length);
        return all;
    }
}
