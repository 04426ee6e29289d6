package dev.ripplewing;

import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/**
 * A flock in your world. It follows the settings of {@code [butterflies]}.
 *
 * <p>The flock has a space of its own, in metres with y up. It flies from y = 0 up to {@code butterflies.ceiling}, over an
 * area centred on the origin that is {@code water.size} times {@code butterflies.spread} along x and z.
 */
public interface ButterflyEffect extends Effect {
    /**
     * Moves, turns and scales the flock's space within your world, which may have other units or another axis up.
     *
     * @param worldFromFlock affine; the identity until this is called
     */
    void place(Matrix4fc worldFromFlock);

    /**
     * Sets the sun. Until this is called, it is the one in the settings of {@code [view]}.
     *
     * @param towardSun in your world, of any length but zero
     * @param brightness multiplies the light. At 1, a sunlit white wing is about as bright as white
     */
    void light(Vector3fc towardSun, float brightness);

    /** Startles the butterflies around a point of your world, at any height. Only the detailed mesh reacts. */
    void scatter(Vector3fc point);

    /**
     * Draws over what the images hold, testing and writing depth. It may be called for several views in a frame.
     *
     * @param color has the usage {@code COLOR_ATTACHMENT}
     * @param depth has the usage {@code DEPTH_STENCIL_ATTACHMENT}, and the size and samples of {@code color}
     * @param viewFromWorld your camera's view matrix
     * @param clipFromView its projection into Vulkan's clip space: y down, depth from 0 to 1. If you draw with a viewport
     *     of negative height, negate y here
     */
    void draw(Frame frame, VulkanImage color, VulkanImage depth, Matrix4fc viewFromWorld, Matrix4fc clipFromView);
}
