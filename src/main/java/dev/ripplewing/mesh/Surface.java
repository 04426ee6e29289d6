package dev.ripplewing.mesh;

import dev.ripplewing.media.Pixels;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/**
 * A model's material.
 *
 * @param color linear, with alpha. It multiplies the texture and the vertices' colours
 * @param cutoff where alpha is less, nothing is drawn
 * @param normals in tangent space, with green up
 */
public record Surface(
        Vector4fc color,
        @Nullable Texture texture,
        @Nullable Texture normals,
        float normalScale,
        float cutoff,
        float roughness,
        Vector3fc emission) {
    public static Surface matt(Vector3fc color) {
        return new Surface(new Vector4f(color, 1), null, null, 1, 0, 0.9f, new Vector3f());
    }

    /** Where it does not repeat, its edge continues. */
    public record Texture(Picture picture, boolean repeats) {}

    /** An image that is decoded only if the model is drawn. Parts that share one share its memory. */
    public interface Picture {
        /** With no side over {@code maxSide}. */
        Pixels decode(int maxSide);

        /** How many texels it has, found without decoding it. */
        long area();
    }
}
