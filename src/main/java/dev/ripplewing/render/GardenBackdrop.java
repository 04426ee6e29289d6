package dev.ripplewing.render;

import dev.ripplewing.garden.GardenInputs;
import dev.ripplewing.garden.GardenParameters;
import dev.ripplewing.garden.GardenRenderer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.View;
import dev.ripplewing.scene.Water;
import dev.ripplewing.sim.World;
import dev.ripplewing.view.DrawContext;
import dev.ripplewing.view.ViewBlock;
import java.util.Objects;

/** The realistic pond in its garden. */
record GardenBackdrop(GardenParameters parameters, FlockRenderer butterflies) implements BackdropPass.Spec {
    static GardenBackdrop of(Commands cmd, World world, FlockRenderer butterflies) {
        Scene scene = world.scene();
        var parameters = new GardenParameters(
                Objects.requireNonNull(world.garden().layout(cmd)),
                world.ripples().shore(cmd).image(),
                scene.get(Settings.SEED),
                scene.get(View.QUALITY));
        return new GardenBackdrop(parameters, butterflies);
    }

    @Override
    public BackdropPass build(Owner owner, Commands setUp, World initial, Target.Formats formats) {
        var garden = new GardenRenderer(owner, setUp, parameters);
        return (cmd, world, context, surface) ->
                garden.draw(cmd, inputs(cmd, world, context, surface), context.target());
    }

    private GardenInputs inputs(Commands cmd, World world, DrawContext context, Image surface) {
        Scene scene = world.scene();
        Image frame = context.target().color();
        return new GardenInputs(
                ViewBlock.of(scene, new Size(frame.width(), frame.height())),
                context.time(),
                surface,
                scene.get(Water.DEPTH),
                scene.get(Garden.MURK),
                world.garden().boatPose(cmd),
                (view, target) -> butterflies.draw(cmd, world, context.from(view, target)));
    }
}
