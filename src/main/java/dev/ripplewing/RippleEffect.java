package dev.ripplewing;

import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.Stroke;
import dev.ripplewing.scene.Vec2;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Matrix4fc;

/**
 * Water, which {@link #draw} puts in your frame, or your own shaders do. It follows the settings of {@code [water]} and {@code [rain]}. A position on it
 * runs from 0 to 1 each way, and is also the texture coordinate in its images.
 *
 * <p>Its images are {@code R16G16B16A16_SFLOAT} with mip levels, and come in {@code SHADER_READ_ONLY_OPTIMAL}, ready for
 * any stage to sample with no barrier. Leave them in that layout. They belong to the effect: ask for them in each frame
 * that samples them, and expect other handles now and then, as after a {@link #change}.
 */
public interface RippleEffect extends Effect {
    /** It lands at its time, or in the next tick if that has passed. */
    void add(Drop drop);

    /** It starts at its time, or in the next tick if that has passed. */
    void add(Stroke stroke);

    /**
     * Lets a flock start ripples here, if it has {@code butterflies.touch_water} and the same {@code water.size}. Advance
     * the flock first in each frame.
     */
    void feel(ButterflyEffect flock);

    /** The surface now. Red is the height in metres above still water; the other channels are reserved. */
    VulkanImage heights(Frame frame);

    /** The surface's unit normals now, from -1 to 1: red along u, green up, blue along v. Alpha is reserved. */
    VulkanImage normals(Frame frame);

    /**
     * Asks for the heights now at some points, as {@link #heights} shows them, without waiting for the GPU. Call it as
     * often as you like, with an array for each caller.
     *
     * @param points on the pond; one beyond an edge gets the height at that edge
     * @param metres gets a height for each point. It is filled by the {@link Ripplewing#beginFrame} that comes {@code
     *     framesInFlight} frames after this one, on that call's thread, and is left alone until then
     */
    void measure(Frame frame, List<Vec2> points, float[] metres);

    /**
     * As {@link #measure}, but for height, slope, velocity and depth after the last whole tick.
     *
     * @param results gets a sample for each point, when {@link #measure} would fill its array
     */
    default void sample(Frame frame, List<Vec2> points, Consumer<List<WaterSample>> results) {
        throw new UnsupportedOperationException("only the library's own ripples can be sampled");
    }

    /** The bed, and the obstacles, sources, probes and bodies in the water. You draw them yourself. */
    default WaterObjects objects() {
        throw new UnsupportedOperationException("only the library's own ripples hold objects");
    }

    /** The same water, by places in your world. */
    default WorldWater inWorld() {
        throw new UnsupportedOperationException("only the library's own ripples lie in a world");
    }

    /** Laid out as the other images. Red is the share that foam covers, and green the depth in metres. */
    default VulkanImage foam(Frame frame) {
        throw new UnsupportedOperationException("only the library's own ripples foam");
    }

    /**
     * Draws the realistic surface over a frame that holds your opaque scene, lit as if there were no water. What lies under
     * water is refracted, dimmed and given caustics. It tests and writes depth. The camera must be above the water, which
     * lies at {@code water.level} and reaches the horizon once it has a level or a centre, or follows a point.
     *
     * @param color has the usages {@code COLOR_ATTACHMENT} and {@code SAMPLED}
     * @param depth has the usages {@code DEPTH_STENCIL_ATTACHMENT} and {@code SAMPLED}, and no stencil
     * @param clipFromView as for {@link ButterflyEffect#draw}
     */
    default void draw(
            Frame frame,
            VulkanImage color,
            VulkanImage depth,
            Matrix4fc viewFromWorld,
            Matrix4fc clipFromView,
            WaterLight light) {
        throw new UnsupportedOperationException("only the library's own ripples can be drawn");
    }
}
