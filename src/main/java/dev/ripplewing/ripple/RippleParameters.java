package dev.ripplewing.ripple;

import dev.ripplewing.basin.Bed;
import dev.ripplewing.scene.Water;
import org.jspecify.annotations.Nullable;

/** All that decides how waves move, beside the shore. Any of it may change between two ticks. The bed is the basin's, and null for other solvers. */
public record RippleParameters(
        Water.Solver solver,
        Domain domain,
        Medium medium,
        ClassicRule classic,
        double tickRate,
        @Nullable Bed bed) {}
