package dev.ripplewing.view;

import dev.ripplewing.scene.Vec2;
import java.nio.ByteBuffer;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.joml.Vector4fc;

/** Writes vectors and matrices as GLSL reads them. */
public final class Std140 {
    private Std140() {}

    public static ByteBuffer put(ByteBuffer out, Vec2 vec2) {
        return out.putFloat((float) vec2.x()).putFloat((float) vec2.y());
    }

    /** As four floats, of which the last is 0. */
    public static ByteBuffer put(ByteBuffer out, Vector3fc vec3) {
        return out.putFloat(vec3.x()).putFloat(vec3.y()).putFloat(vec3.z()).putFloat(0);
    }

    public static ByteBuffer put(ByteBuffer out, Vector4fc vec4) {
        return out.putFloat(vec4.x()).putFloat(vec4.y()).putFloat(vec4.z()).putFloat(vec4.w());
    }

    public static ByteBuffer put(ByteBuffer out, Matrix4fc mat4) {
        for (int element = 0; element < 16; element++) {
            out.putFloat(mat4.get(element / 4, element % 4));
        }
        return out;
    }
}
