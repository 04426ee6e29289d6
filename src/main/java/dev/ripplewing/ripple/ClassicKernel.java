package dev.ripplewing.ripple;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.media.Heights;
import dev.ripplewing.scene.Size;
import org.jspecify.annotations.Nullable;

/** One implementation of the classic rule. All give the same heights. */
public interface ClassicKernel extends SplatTarget {
    /** The heights one step ago, laid out like the field. */
    Field before();

    /**
     * Records the steps of one tick.
     *
     * @param mask for each cell, the share of a wave that survives a step there; null if that is 1 everywhere
     */
    void step(Commands cmd, ClassicRule rule, @Nullable Field mask);

    /** Must follow any write to either field other than a splat. */
    default void fieldsChanged(Commands cmd) {}

    /** Replaces the present heights. */
    default void upload(Commands cmd, Heights heights) {
        field().upload(cmd, heights);
        fieldsChanged(cmd);
    }

    /** The tuned kernel, or the plain one if the device cannot run that. */
    static ClassicKernel fastest(Owner owner, Commands cmd, Size grid) {
        return of(
                owner, cmd, grid, KernelShape.choose(cmd.device().facts(), grid).orElse(null));
    }

    /** The plain kernel if {@code shape} is null. */
    static ClassicKernel of(Owner owner, Commands cmd, Size grid, @Nullable KernelShape shape) {
        return shape == null ? new PlainKernel(owner, cmd, grid) : new TunedKernel(owner, cmd, grid, shape);
    }
}
