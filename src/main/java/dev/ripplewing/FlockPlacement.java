package dev.ripplewing;

import static java.util.Objects.requireNonNull;

import dev.ripplewing.gpu.Image;
import dev.ripplewing.scene.Camera;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.view.ViewBlock;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A flock's place in a host's world. The host's camera and sun are brought into the flock's space, where it is drawn. */
final class FlockPlacement {
    private final Matrix4f worldFromFlock = new Matrix4f();
    private final Matrix4f flockFromWorld = new Matrix4f();

    /** In the world; null for the scene's own. */
    private @Nullable Vector3fc towardSun;

    private float brightness = 1;

    void place(Matrix4fc next) {
        flockFromWorld.set(inverse(next, "worldFromFlock"));
        worldFromFlock.set(next);
    }

    void light(Vector3fc direction, float factor) {
        Vector3f unit = requireNonNull(direction, "towardSun").normalize(new Vector3f());
        if (!(unit.length() > 0.5f)) {
            throw new IllegalArgumentException("towardSun must be finite and not zero, not " + direction);
        }
        if (!(factor >= 0 && Float.isFinite(factor))) {
            throw new IllegalArgumentException("brightness must be 0 or more, not " + factor);
        }
        towardSun = unit;
        brightness = factor;
    }

    /** The position on the pond that lies under a point of the world. */
    Vec2 onPond(Vector3fc point, Scene scene) {
        Vector3f local = flockFromWorld.transformPosition(point, new Vector3f());
        if (!local.isFinite()) {
            throw new IllegalArgumentException("the point must be finite, not " + point);
        }
        Vec2 pond = scene.get(Water.SIZE);
        return new Vec2(local.x / pond.x() + 0.5, local.z / pond.y() + 0.5);
    }

    ViewBlock view(Scene scene, Image color, Matrix4fc viewFromWorld, Matrix4fc clipFromView) {
        Matrix4f flockFromView = flockFromWorld.mul(inverse(viewFromWorld, "viewFromWorld"), new Matrix4f());
        Vector3f eye = flockFromView.getTranslation(new Vector3f());
        Matrix4f flockFromClip = flockFromView.mul(inverse(clipFromView, "clipFromView"));
        return new ViewBlock(
                new Matrix4f(clipFromView).mul(viewFromWorld).mul(worldFromFlock),
                flockFromClip,
                eye,
                towardSun == null
                        ? Camera.towardSun(scene)
                        : flockFromWorld
                                .transformDirection(towardSun, new Vector3f())
                                .normalize(),
                ViewBlock.PLAIN_SUNLIGHT,
                ViewBlock.PLAIN_SKYLIGHT,
                ViewBlock.NO_LAMPS,
                ViewBlock.NO_LAMP_LIGHT,
                scene.get(Water.SIZE),
                new Vec2(color.width(), color.height()),
                brightness,
                color.format().linear() ? 0 : 1);
    }

    static Matrix4f inverse(Matrix4fc matrix, String name) {
        Matrix4f inverse = requireNonNull(matrix, name).invert(new Matrix4f());
        if (!matrix.isFinite() || !inverse.isFinite()) {
            throw new IllegalArgumentException(name + " must be finite and have an inverse, and it is\n" + matrix);
        }
        return inverse;
    }
}
