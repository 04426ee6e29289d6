package dev.ripplewing.sim;

import dev.ripplewing.scene.SceneObject;
import dev.ripplewing.scene.Vec2;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An object in a world. Its identity is how the basin tells an obstacle that has moved from one that is new. */
public final class PlacedObject {
    SceneObject object;

    /** The middle of the grid that the object's positions refer to, in the world. It stays there when the grid moves. */
    Vec2 anchor;

    /** Null unless it is a body. */
    final @Nullable TrackedBody body;

    /** Whether it has been checked against the present water. */
    boolean checked;

    /** Whether it has ever passed. If it fails later, the water has changed and is at fault. */
    boolean accepted;

    PlacedObject(SceneObject object, Vec2 anchor, @Nullable TrackedBody body) {
        this.object = object;
        this.anchor = anchor;
        this.body = body;
    }

    public Optional<TrackedBody> body() {
        return Optional.ofNullable(body);
    }
}
