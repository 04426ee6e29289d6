package dev.ripplewing.demo;

import dev.ripplewing.scene.Camera;
import dev.ripplewing.scene.Kind;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Setting;
import dev.ripplewing.scene.View;

/** Moves the camera, which is three settings, and keeps it within their ranges. */
final class Orbit {
    private static final double ZOOM_PER_NOTCH = 0.9;

    private Orbit() {}

    /** Degrees. The camera can go round for ever. */
    static Scene turn(Scene scene, double yaw, double pitch) {
        Scene turned = scene.with(View.YAW, Math.IEEEremainder(scene.get(View.YAW) + yaw, 360));
        return clamped(turned, Camera.pitch(scene), scene.get(Camera.pitch(scene)) + pitch);
    }

    static Scene zoom(Scene scene, double notches) {
        return clamped(
                scene, Camera.distance(scene), scene.get(Camera.distance(scene)) * Math.pow(ZOOM_PER_NOTCH, notches));
    }

    private static Scene clamped(Scene scene, Setting<Double> setting, double value) {
        Kind.Real range = (Kind.Real) setting.kind();
        return scene.with(setting, Math.max(range.min, Math.min(range.max, value)));
    }
}
