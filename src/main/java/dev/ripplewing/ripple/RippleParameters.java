package dev.ripplewing.ripple;

import dev.ripplewing.scene.Water;

/** All that decides how waves move, beside the shore. Any of it may change between two ticks. */
public record RippleParameters(
        Water.Solver solver, Domain domain, Medium medium, ClassicRule classic, double tickRate) {}
