package dev.ripplewing.render;

import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.ripple.SeaSurface;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.View;
import dev.ripplewing.scene.Water;
import dev.ripplewing.scene.Wind;
import dev.ripplewing.sim.SurfaceMaps;
import dev.ripplewing.sim.World;
import dev.ripplewing.view.Sky;
import dev.ripplewing.view.ViewBlock;
import dev.ripplewing.water.Environment;
import dev.ripplewing.water.OpenWater;
import dev.ripplewing.water.WaterInputs;
import dev.ripplewing.water.WaterMaterial;
import dev.ripplewing.water.WaterParameters;
import dev.ripplewing.water.WaterPass;
import org.jspecify.annotations.Nullable;

/** Draws a world's realistic water into a frame that holds the rest of the scene: a level's, or a host program's. */
public final class WaterRenderer {
    /** Metres. Caustics are traced to one depth, and deeper ones would be too blurred to see. */
    private static final double DEEPEST_CAUSTICS = 1.6;

    /** The pond that {@link WaterMaterial#pond} was chosen for is this long. */
    private static final double MODEL_POND_METRES = 1.8;

    private final Cached<WaterPass> passes;
    private final Cached<Sky> skies;

    public WaterRenderer(Owner owner) {
        passes = new Cached<>(owner);
        skies = new Cached<>(owner);
    }

    public WaterPass pass(Commands cmd, Scene scene) {
        WaterParameters bounded = WaterParameters.of(scene.get(Water.SIZE), scene.get(View.QUALITY));
        WaterParameters wanted = Water.isOpen(scene) ? bounded.opened() : bounded;
        return passes.get(cmd, wanted, owner -> new WaterPass(owner, cmd, wanted));
    }

    public Sky sky(Commands cmd, Scene scene) {
        int side = scene.get(View.QUALITY) == View.Quality.LOW ? 384 : 1536;
        return skies.get(cmd, side, owner -> new Sky(owner, cmd.device(), side));
    }

    /** Lit as the camera says. Add shadows and a reflection, and hand the result to {@link #pass}. */
    public WaterInputs inputs(Commands cmd, World world, ViewBlock camera, Image sky) {
        Scene scene = world.scene();
        SurfaceMaps maps = world.ripples().maps();
        var light = new Environment(camera.sunlight(), camera.skylight(), sky);
        double side = Math.max(scene.get(Water.SIZE).x(), scene.get(Water.SIZE).y());
        double depth = world.ripples().bathymetry().deepest(cmd);
        float pollen = scene.get(Water.POLLEN).floatValue();
        if (!Water.isOpen(scene)) {
            var pond = WaterMaterial.pond(
                    (float) (scene.get(Water.MURK) * MODEL_POND_METRES / side),
                    camera.lightOnLevelGround(),
                    (float) Math.min(depth, side / 6),
                    (float) side);
            return WaterInputs.of(
                            camera, pass(cmd, scene).upsample(cmd, maps.surface(cmd)), pond.withPollen(pollen), light)
                    .withFoam(foam(cmd, world));
        }
        var coastal = WaterMaterial.coastal(
                scene.get(Water.MURK).floatValue(),
                camera.lightOnLevelGround(),
                (float) Math.min(depth, DEEPEST_CAUSTICS),
                (float) side);
        double wind = scene.get(Water.ENABLED) ? scene.get(Wind.SPEED) : 0;
        var beyond = new OpenWater(
                maps.far(cmd).surface(),
                maps.far(cmd).foam(),
                SeaSurface.FAR_SPAN,
                world.window().centre().minus(world.window().start()),
                world.time(),
                wind,
                Math.toRadians(scene.get(Wind.DIRECTION)));
        return WaterInputs.of(camera, maps.near(cmd).surface(), coastal.withPollen(pollen), light)
                .withFoam(foam(cmd, world))
                .withOpenWater(beyond);
    }

    /** Null if the scene has none. */
    static @Nullable Image foam(Commands cmd, World world) {
        return world.scene().get(Water.FOAM) > 0
                ? world.ripples().maps().near(cmd).foam()
                : null;
    }
}
