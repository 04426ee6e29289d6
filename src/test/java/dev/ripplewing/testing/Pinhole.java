package dev.ripplewing.testing;

import dev.ripplewing.scene.*;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.View;
import dev.ripplewing.scene.Water;
import org.joml.Vector3d;

/** The orbit camera worked out by trigonometry, with none of the product's matrices. */
public final class Pinhole {
    private final Vector3d eye;
    private final Vector3d forward;
    private final Vector3d right;
    private final Vector3d up;
    private final double viewHeight;
    private final double viewWidth;

    public Pinhole(Scene scene, double aspect) {
        double yaw = Math.toRadians(scene.get(View.YAW));
        double pitch = Math.toRadians(scene.get(View.PITCH));
        Vec2 pond = scene.get(Water.SIZE);
        forward = new Vector3d(Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch))
                .negate();
        eye = new Vector3d(forward).mul(-scene.get(View.DISTANCE) * Math.max(pond.x(), pond.y()));
        right = new Vector3d(Math.cos(yaw), 0, -Math.sin(yaw));
        up = new Vector3d(right).cross(forward);
        viewHeight = 2 * Math.tan(Math.toRadians(scene.get(View.FIELD_OF_VIEW)) / 2);
        viewWidth = viewHeight * aspect;
    }

    public Vector3d eye() {
        return new Vector3d(eye);
    }

    /** Where a point of the world shows in the frame, from 0 to 1. */
    public Vec2 project(Vector3d world) {
        Vector3d ray = new Vector3d(world).sub(eye);
        ray.div(ray.dot(forward));
        return new Vec2(0.5 + ray.dot(right) / viewWidth, 0.5 - ray.dot(up) / viewHeight);
    }

    /** The point of the plane y = 0 that shows at a place in the frame. */
    public Vector3d onWater(double x, double y) {
        Vector3d ray = new Vector3d(forward).fma((x - 0.5) * viewWidth, right).fma((0.5 - y) * viewHeight, up);
        return eye().fma(-eye.y / ray.y, ray);
    }
}
