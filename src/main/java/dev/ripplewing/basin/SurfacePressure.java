package dev.ripplewing.basin;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;

/** Something that presses on the water, such as floating bodies. */
public interface SurfacePressure {
    /**
     * The most by which the pressure multiplies the water's own stiffness: 1 + κ for a head of κ times the height.
     * Sub-steps get shorter by its square root.
     */
    double stiffening();

    /**
     * Called at the start of each sub-step, inside the solver's pass. State barriers for what you read.
     *
     * @return an R32F image of the grid's size: the pressure head p in metres. The water is driven by h + p, which is
     *     also the surface to draw
     */
    Image record(Commands cmd, SubStep step);

    /**
     * States the barriers of a dispatch that reads the water, and returns the recording of it. The solver records it
     * right before one of its own, with no barrier between, so that the GPU runs the two at once.
     */
    Runnable prepareSensing(Commands cmd, SubStep step);

    /** Likewise, for a later dispatch that reads none of the water's waves. */
    Runnable prepareMoving(Commands cmd, SubStep step);

    void endTick(Commands cmd);
}
