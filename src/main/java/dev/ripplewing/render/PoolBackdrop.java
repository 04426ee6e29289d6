package dev.ripplewing.render;

import dev.ripplewing.backdrop.PoolPass;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.sim.World;
import dev.ripplewing.view.ShoreMap;
import java.nio.file.Path;
import java.util.Optional;

/** The classic water plane over a tiled pool. */
record PoolBackdrop(Optional<Path> texture, ShoreMap shore) implements BackdropPass.Spec {
    @Override
    public BackdropPass.Direct build(Owner owner, Commands setUp, World initial, Target.Formats formats) {
        var pass = new PoolPass(owner, setUp, texture, shore, formats);
        return (cmd, world, context, surface) -> pass.draw(cmd, context, surface, shading(world.scene()));
    }

    private static PoolPass.BlinnPhong shading(Scene scene) {
        Vec2 pond = scene.get(Water.SIZE);
        Size grid = scene.get(Water.GRID);
        double strength = 2 * scene.get(Water.NORMAL_STRENGTH);
        return new PoolPass.BlinnPhong(
                new Vec2(strength * pond.x() / grid.width(), strength * pond.y() / grid.height()),
                scene.get(Water.SHININESS).floatValue(),
                scene.get(Water.SPECULAR).floatValue(),
                scene.get(Water.OPACITY).floatValue());
    }
}
