package dev.ripplewing.water;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Filter;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.view.SunShadows;
import java.util.Arrays;
import java.util.Objects;

/** The six bindings of water/inputs.glsl. The surface map stands in for an image that is absent. */
record InputBindings(
        Binding view,
        Binding water,
        Image surface,
        Image bedSunlit,
        Image varianceShadows,
        Image coverageShadows,
        int features) {
    static InputBindings of(Commands cmd, WaterInputs inputs) {
        Image surface = inputs.surface();
        SunShadows shadows = inputs.shadows();
        Image sunlit = inputs.bed() == null ? null : inputs.bed().sunlit();
        Image variance = shadows == null ? null : shadows.variance();
        Image coverage = shadows == null ? null : shadows.coverage();
        return new InputBindings(
                cmd.uniform(inputs.camera()),
                cmd.uniform(WaterBlock.of(inputs)),
                surface,
                Objects.requireNonNullElse(sunlit, surface),
                Objects.requireNonNullElse(variance, surface),
                Objects.requireNonNullElse(coverage, surface),
                Feature.HAS_BED_MAP.bitIf(sunlit != null)
                        | Feature.HAS_VARIANCE_SHADOWS.bitIf(variance != null)
                        | Feature.HAS_COVERAGE_SHADOWS.bitIf(coverage != null)
                        | Feature.HAS_LAMPS.bitIf(inputs.camera().hasLamps())
                        | Feature.IS_OPEN.bitIf(inputs.open() != null));
    }

    void prepare(Commands cmd, Use use) {
        cmd.barrier(surface.as(use), bedSunlit.as(use), varianceShadows.as(use), coverageShadows.as(use));
    }

    /** The six, then a shader's own. */
    Binding[] and(Binding... more) {
        Binding[] shared = {
            view,
            water,
            surface.sampled((features & Feature.IS_OPEN.bitIf(true)) == 0 ? Filter.TRILINEAR : Filter.GRAZING),
            bedSunlit.sampled(Filter.TRILINEAR),
            varianceShadows.sampled(Filter.TRILINEAR),
            coverageShadows.sampled(Filter.TRILINEAR)
        };
        Binding[] all = Arrays.copyOf(shared, shared.length + more.length);
        System.arraycopy(more, 0, all, shared.length, more.length);
        return all;
    }
}
