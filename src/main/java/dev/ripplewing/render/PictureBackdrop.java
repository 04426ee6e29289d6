package dev.ripplewing.render;

import dev.ripplewing.backdrop.PicturePass;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.scene.Picture;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.sim.World;
import java.nio.file.Path;

/** The user's picture under clear water. */
record PictureBackdrop(Path file, double sequenceFps) implements BackdropPass.Spec {
    @Override
    public BackdropPass.Direct build(Owner owner, Commands setUp, World initial, Target.Formats formats) {
        var pass = new PicturePass(owner, setUp, file, sequenceFps, formats);
        return (cmd, world, context, surface) -> pass.draw(cmd, context, surface, shading(world.scene()));
    }

    private static PicturePass.Shading shading(Scene scene) {
        return new PicturePass.Shading(
                Picture.pond(scene),
                scene.get(Picture.REFRACTION).floatValue(),
                scene.get(Picture.HIGHLIGHTS).floatValue());
    }
}
