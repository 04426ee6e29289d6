package dev.ripplewing.butterfly;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.view.DrawContext;
import java.util.List;

/** One way of drawing a flock. */
public interface Wings {
    /** Draws linear light, with alpha 1 where a butterfly is. The context's view may be the camera, a mirror or the sun. */
    void draw(Commands cmd, DrawContext context, Flock flock, Target.Start start);

    static Wings of(Owner owner, Commands cmd, Scene scene, Target.Formats formats) {
        if (scene.get(Butterflies.TEXTURE).isPresent()) {
            return new PaintedWings(owner, cmd, scene, formats);
        }
        return switch (scene.get(Butterflies.MESH)) {
            case CLASSIC -> new ClassicWings(owner, cmd, formats);
            case DETAILED -> new DetailedWings(owner, cmd, formats);
        };
    }

    /** The settings that an instance is built for. */
    static Object key(Scene scene) {
        return List.of(scene.get(Butterflies.MESH), scene.get(Butterflies.TEXTURE));
    }
}
