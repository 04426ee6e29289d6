package dev.ripplewing.butterfly;

import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import org.jspecify.annotations.Nullable;

/** The simulation that goes with a kind of butterfly. */
interface Motion {
    /** One element for each butterfly. */
    Buffer state();

    /** A step of 0 seconds places the butterflies. */
    void advance(Commands cmd, long tick, FlockParameters parameters, Surroundings surroundings, double seconds);

    /** See {@link Flock#touches}. */
    @Nullable
    Buffer touches(long tick);
}
