package dev.ripplewing.render;

import dev.ripplewing.backdrop.HeightMapPass;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.View;
import dev.ripplewing.scene.Water;
import dev.ripplewing.sim.World;
import dev.ripplewing.view.ShoreMap;
import dev.ripplewing.view.ViewBlock;
import java.util.List;

/** The ripple tank's view: the water from above, coloured by height. */
record HeightMapBackdrop(ShoreMap shore) implements BackdropPass.Spec {
    @Override
    public BackdropPass build(Owner owner, Commands setUp, World initial, Target.Formats formats) {
        var pass = new HeightMapPass(owner, setUp.device(), shore, formats);
        return (cmd, world, context, surface) -> {
            Image frame = context.target().color();
            ViewBlock camera = ViewBlock.of(world.scene(), new Size(frame.width(), frame.height()));
            pass.draw(cmd, context, camera, surface, null, legend(world));
        };
    }

    private static HeightMapPass.Legend legend(World world) {
        return new HeightMapPass.Legend(
                world.scene().get(View.HEIGHT_RANGE), world.scene().get(Water.RELIEF), List.of(), List.of());
    }
}
