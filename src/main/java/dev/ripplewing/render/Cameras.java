package dev.ripplewing.render;

import dev.ripplewing.scene.Camera;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.view.ViewBlock;

/** Turns a scene's settings into the camera and sun that the effects are drawn with. */
public final class Cameras {
    private Cameras() {}

    public static ViewBlock view(Scene scene, Size frame) {
        Camera camera = new Camera(scene, frame.aspect());
        return new ViewBlock(
                camera.clipFromWorld(),
                camera.worldFromClip(),
                camera.eye(),
                Camera.towardSun(scene),
                scene.get(Water.SIZE),
                new Vec2(frame.width(), frame.height()));
    }
}
