package dev.ripplewing;

import dev.ripplewing.media.Heights;
import dev.ripplewing.scene.SceneObject;
import dev.ripplewing.scene.Vec2;

/**
 * The same water, addressed in your world: metres, with y up. A place is a {@link Vec2} of x and z. Waves, objects and
 * the bed stay where they are while the simulated grid follows a point, and beyond the grid there is still the wind's
 * sea. No call waits for the GPU. Only the library implements this interface, and it may gain methods.
 */
public interface WorldWater {
    /** Something that {@link #add} has put in the water. */
    interface Placed {
        /** Slides anything but a body there in the next tick. An obstacle then pushes water. */
        void moveTo(double x, double z);

        /** Throws {@link IllegalStateException} unless it is a body. */
        FloatingBody body();

        void remove();
    }

    /** Keeps the grid round a place, from the next tick on. It moves in steps of a sixteenth of its size. */
    void follow(double x, double z);

    /** The middle of the grid now. The water's images cover {@code water.size} about it. */
    Vec2 centre();

    /** A place as a position from 0 to 1 on the grid as it stands now, which is also its texture coordinate. */
    Vec2 onGrid(double x, double z);

    /** A crater, in the next tick. */
    void splash(double x, double z, double radius, double depth);

    /** Presses a furrow between two places in the next tick. Call it in each frame with the way gone since the last. */
    void stroke(Vec2 from, Vec2 to, double radius, double depth);

    /**
     * Depths in metres over a rectangle, with row 0 at its least z; 0 or less is land. Beyond it the water has {@code
     * water.depth}, or without that setting the bed's deepest.
     */
    void setBed(Heights depths, Vec2 least, Vec2 greatest);

    /** Adds an object so that its position [0.5, 0.5] lies at a place. One description can be added many times. */
    Placed add(SceneObject object, double x, double z);
}
