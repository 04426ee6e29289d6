package dev.ripplewing.render;

import dev.ripplewing.garden.GardenScenery;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.View;
import dev.ripplewing.sim.World;
import dev.ripplewing.view.Scenery;
import java.util.Objects;

/** The realistic pond in its garden. */
record GardenBackdrop(Garden layout, View.Quality quality, FlockRenderer butterflies) implements BackdropPass.Spec {
    static GardenBackdrop of(Commands cmd, World world, FlockRenderer butterflies) {
        return new GardenBackdrop(
                Objects.requireNonNull(world.garden().layout(cmd)),
                world.scene().get(View.QUALITY),
                butterflies);
    }

    @Override
    public BackdropPass build(Owner owner, Commands setUp, World initial, Target.Formats formats) {
        Image shore = initial.ripples().shore(setUp).image();
        var scenery = new GardenScenery(owner, setUp, initial.scene(), layout, shore, formats);
        return (cmd, world, context, surface) -> scenery.draw(
                cmd,
                context,
                new Scenery.Inputs(
                        surface,
                        other -> butterflies.draw(cmd, world, other),
                        world.garden().boatPose(cmd)));
    }
}
