package dev.ripplewing.render;

import dev.ripplewing.backdrop.HeightMapPass;
import dev.ripplewing.basin.Basin;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.scene.View;
import dev.ripplewing.scene.Water;
import dev.ripplewing.sim.World;
import dev.ripplewing.view.ShoreMap;

/** The ripple tank's view: the water from above, coloured by height. */
record HeightMapBackdrop(ShoreMap shore) implements BackdropPass.Spec {
    @Override
    public BackdropPass.Direct build(Owner owner, Commands setUp, World initial, Target.Formats formats) {
        var pass = new HeightMapPass(owner, setUp.device(), shore, formats);
        return (cmd, world, context, surface) -> {
            Basin basin = world.ripples().basin(cmd);
            pass.draw(cmd, context, surface, basin == null ? null : basin.depth(), legend(world));
        };
    }

    private static HeightMapPass.Legend legend(World world) {
        return new HeightMapPass.Legend(
                world.scene().get(View.HEIGHT_RANGE),
                world.scene().get(Water.RELIEF),
                world.objects().probePositions(),
                world.objects().sources().stream()
                        .map(it -> new HeightMapPass.Segment(it.from(), it.to()))
                        .toList());
    }
}
