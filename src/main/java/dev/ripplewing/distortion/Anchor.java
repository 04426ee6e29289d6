package dev.ripplewing.distortion;

import dev.ripplewing.scene.Camera;
import dev.ripplewing.scene.Vec2;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector4f;

/**
 * The centre of a wave, as the camera sees it now. Depths are those of the depth image.
 *
 * @param at in the frame, from 0 to 1; it may lie outside
 * @param clearDepth what is nearer than this is left alone
 * @param fullDepth from here on the wave has its whole effect
 */
public record Anchor(Vec2 at, float clearDepth, float fullDepth) {
    /** Shares of the way from the eye to the anchor. The effect fades between them, so that it has no hard edge. */
    private static final float CLEAR = 0.9f;

    private static final float FULL = 0.99f;

    /** In front of everything. */
    public static Anchor inFrame(Vec2 at) {
        return new Anchor(at, -2, -1);
    }

    /**
     * A point of the water's plane, in metres along x and z from the origin. Empty if it is behind the camera.
     */
    public static Optional<Anchor> onWater(Vec2 metres, Camera camera) {
        Vector3f point = new Vector3f().set(metres.x(), 0, metres.y());
        Vector4f clip = camera.clipFromWorld().transform(new Vector4f(point, 1));
        if (clip.w <= 0) {
            return Optional.empty();
        }
        Vec2 seenAt = new Vec2(0.5 + 0.5 * clip.x / clip.w, 0.5 + 0.5 * clip.y / clip.w);
        // Beyond the far plane, depths no longer tell near from far.
        return Optional.of(
                clip.z >= clip.w
                        ? inFrame(seenAt)
                        : new Anchor(seenAt, depthToward(camera, point, CLEAR), depthToward(camera, point, FULL)));
    }

    private static float depthToward(Camera camera, Vector3f point, float share) {
        return camera.clipFromWorld().transformProject(camera.eye().lerp(point, share, new Vector3f())).z;
    }
}
