package dev.ripplewing.water;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.scene.Picture;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Water;
import dev.ripplewing.view.ShoreMap;
import dev.ripplewing.view.Shot;
import java.util.List;

/** One look for the water and all that lies around it. It is drawn first, and fills the frame. */
public interface Scenery {
    /** {@code surface} is the ripples' surface map. */
    void draw(Commands cmd, Shot shot, Image surface);

    static Scenery of(Owner owner, Commands cmd, Scene scene, ShoreMap shore, Target.Formats formats) {
        return scene.get(Picture.FILE)
                .<Scenery>map(file -> new PictureWater(owner, cmd, file, formats))
                .orElseGet(() -> new ClassicWater(owner, cmd, scene, shore, formats));
    }

    /** What an instance is built for. All other settings may change from frame to frame. */
    static Object key(Scene scene, Target.Formats formats) {
        return List.of(formats, scene.get(Picture.FILE), scene.get(Water.SHADING), scene.get(Water.TEXTURE));
    }
}
