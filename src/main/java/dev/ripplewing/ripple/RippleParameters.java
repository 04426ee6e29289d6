package dev.ripplewing.ripple;

import dev.ripplewing.basin.Basin;
import dev.ripplewing.basin.Bed;
import dev.ripplewing.basin.WorldBed;
import dev.ripplewing.scene.Water;
import org.jspecify.annotations.Nullable;

/** All that decides how waves move, beside the shore. Any of it may change between two ticks. Only the basin has a floor. */
public record RippleParameters(
        Water.Solver solver,
        Domain domain,
        Medium medium,
        ClassicRule classic,
        double tickRate,
        @Nullable Floor floor) {
    /** The beds of {@link BasinSpec}, and where a basin that is built now stands. */
    public record Floor(Bed bed, @Nullable WorldBed worldBed, Basin.Offset offset) {}
}
