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
import dev.ripplewing.scene.View;
import dev.ripplewing.scene.Water;
import dev.ripplewing.sim.World;
import dev.ripplewing.view.DrawContext;
import dev.ripplewing.view.SunShadows;
import dev.ripplewing.view.ViewBlock;
import java.util.Objects;
import java.util.function.Consumer;

/** The realistic pond in its garden. */
record GardenBackdrop(GardenParameters parameters, Others others) implements BackdropPass.Spec {
    /** What is not the garden's own, and yet casts shadows in it and is reflected. */
    record Others(FlockRenderer butterflies, ObjectRenderer objects) {}

    static GardenBackdrop of(Commands cmd, World world, Others others) {
        Scene scene = world.scene();
        var parameters = new GardenParameters(
                Objects.requireNonNull(world.garden().layout(cmd)),
                world.ripples().shore(cmd).image(),
                world.ripples().bathymetry().givenDepths(cmd),
                scene.get(Settings.SEED),
                scene.get(View.QUALITY));
        return new GardenBackdrop(parameters, others);
    }

    @Override
    public BackdropPass build(Owner owner, Commands setUp, World initial, Target.Formats formats) {
        var garden = new GardenRenderer(owner, setUp, parameters);
        SunShadows shadows = garden.rootedShadows();
        return (cmd, world, context, surface) -> {
            GardenInputs inputs = inputs(cmd, world, context.withShadows(shadows), surface);
            Consumer<ViewBlock> draw = garden.prepare(cmd, inputs, context.target());
            return new BackdropPass.Prepared(shifted -> draw.accept(shifted.camera()), shadows);
        };
    }

    private GardenInputs inputs(Commands cmd, World world, DrawContext context, Image surface) {
        Scene scene = world.scene();
        return new GardenInputs(
                context.camera(),
                world.garden().windTime(),
                surface,
                world.ripples().bathymetry().deepest(cmd),
                scene.get(Garden.MURK),
                new GardenInputs.Weather(Cameras.daylight(scene), RainRenderer.wetness(scene), scene.get(Water.POLLEN)),
                world.garden().boatPose(cmd),
                world.garden().floatingProps(cmd),
                (view, target) -> {
                    others.objects().draw(cmd, world, view, target);
                    others.butterflies().draw(cmd, world, context.from(view, target));
                });
    }
}
