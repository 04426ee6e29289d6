package dev.ripplewing.render;

import dev.ripplewing.scene.Backdrop;
import dev.ripplewing.scene.Camera;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.View;
import dev.ripplewing.scene.Water;
import dev.ripplewing.view.Daylight;
import dev.ripplewing.view.DepthOfField;
import dev.ripplewing.view.ViewBlock;

/** Turns a scene's settings into the camera and light that the effects are drawn with. */
public final class Cameras {
    private Cameras() {}

    public static ViewBlock view(Scene scene, Size frame) {
        return view(scene, frame, new Vec2(0, 0));
    }

    /** {@code focus} is in metres from the middle of the grid. */
    static ViewBlock view(Scene scene, Size frame, Vec2 focus) {
        Camera camera = new Camera(scene, frame.aspect(), focus);
        var view = new ViewBlock(
                camera.clipFromWorld(),
                camera.worldFromClip(),
                camera.eye(),
                Camera.towardSun(scene),
                scene.get(Water.SIZE),
                new Vec2(frame.width(), frame.height()));
        if (!Backdrop.of(scene).isRealistic()) {
            return view;
        }
        Daylight light = daylight(scene);
        return view.litBy(light.sunlight(), light.skylight());
    }

    static DepthOfField.Lens lens(Scene scene) {
        Vec2 pond = scene.get(Water.SIZE);
        double toCentre = scene.get(View.DISTANCE) * Math.max(pond.x(), pond.y());
        return new DepthOfField.Lens(scene.get(View.APERTURE), scene.get(View.FOCUS) * toCentre);
    }

    public static Daylight daylight(Scene scene) {
        return Daylight.of(
                Camera.toward(scene.get(View.SUN_AZIMUTH), scene.get(View.SUN_ELEVATION)), scene.get(View.OVERCAST));
    }
}
