package dev.ripplewing.ripple;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.view.ShoreMap;
import org.jspecify.annotations.Nullable;

/**
 * A way of moving waves on one grid. Splats, drawing and changes of solver need know no more of it than this. To add
 * one, implement this, name it in {@link Solvers}, and give it a constant in {@code Water.Solver}.
 */
public interface Solver extends SplatTarget {
    /** Takes over parameters with the same solver and grid. Every wave must keep its height. Called before each tick. */
    void configure(Commands cmd, RippleParameters parameters, ShoreMap shore);

    /** Records one tick. */
    void propagate(Commands cmd);

    /** The heights to draw. */
    default Field shown() {
        return field();
    }

    /** How much {@link #shown} rose in the last tick, laid out like it, to draw between ticks; null if unknown. */
    default @Nullable Image lastRise() {
        return null;
    }

    /** Hands the waves over. The solver must not be used again, and must stay open as long as {@code scratch}. */
    WaveState save(Owner scratch, Commands cmd);

    /** Replaces the waves by those that any solver saved, on any grid. */
    void load(Owner scratch, Commands cmd, WaveState waves);
}
