package dev.ripplewing.view;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.scene.Camera;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import java.nio.ByteBuffer;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/** The uniform block of include/view.glsl. */
public record ViewBlock(
        Matrix4fc clipFromWorld,
        Matrix4fc worldFromClip,
        Vector3fc eye,
        Vector3fc towardSun,
        Vec2 pondMetres,
        Vec2 framePixels)
        implements Block {
    public static ViewBlock of(Scene scene, Size frame) {
        Camera camera = new Camera(scene, frame.aspect());
        return new ViewBlock(
                camera.clipFromWorld(),
                camera.worldFromClip(),
                camera.eye(),
                Camera.towardSun(scene),
                scene.get(Water.SIZE),
                new Vec2(frame.width(), frame.height()));
    }

    @Override
    public void writeTo(ByteBuffer out) {
        Std140.put(out, clipFromWorld);
        Std140.put(out, worldFromClip);
        Std140.put(out, eye);
        Std140.put(out, towardSun);
        Std140.put(out, pondMetres);
        Std140.put(out, framePixels);
    }
}
