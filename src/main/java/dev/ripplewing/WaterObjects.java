package dev.ripplewing;

import dev.ripplewing.media.Heights;
import dev.ripplewing.scene.Body;
import dev.ripplewing.scene.Obstacle;
import dev.ripplewing.scene.SceneObject;
import java.util.List;
import java.util.function.Consumer;

/**
 * The bed under some water, and what stands and floats in it. Every change takes effect with the next tick, and none
 * waits for the GPU. The first bed, obstacle, shoal, source or body switches to the basin solver, unless the settings
 * name another. Only the library implements this interface, and it may gain methods.
 */
public interface WaterObjects {
    /** Depths in metres, stretched over the water; 0 or less is land. They are copied, and replace {@code water.bed}. */
    void setBed(Heights depths);

    /** Back to the bed of the settings. */
    void clearBed();

    /**
     * If it does not fit the water, such as a body on land, the next call that plays on throws {@link
     * dev.ripplewing.scene.BadInputException} and takes it out again.
     */
    void add(SceneObject object);

    /** Takes out the first that equals it, be it from the scene or from {@link #add}. */
    void remove(SceneObject object);

    /** Slides an obstacle to another place in the next tick, so that it pushes water. Returns it as it then is. */
    Obstacle move(Obstacle obstacle, Obstacle.Shape to);

    /** Those of the scene and those added since, in order. */
    List<SceneObject> all();

    /** The controls of a body that is among {@link #all}. */
    FloatingBody body(Body body);

    /**
     * Starts a log of the probes and bodies that there are now, and returns the names of its columns: {@code time},
     * each probe's height in metres, and each body's x, y, z, yaw, pitch and roll. {@code rows} gets each tick's row,
     * in order, once the GPU has finished that tick. What is not in the water then is NaN.
     */
    List<String> log(Consumer<double[]> rows);
}
