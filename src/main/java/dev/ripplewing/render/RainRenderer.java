package dev.ripplewing.render;

import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.scene.Backdrop;
import dev.ripplewing.scene.Rain;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.View;
import dev.ripplewing.scene.Water;
import dev.ripplewing.scene.Wind;
import dev.ripplewing.sim.Raindrops;
import dev.ripplewing.sim.World;
import dev.ripplewing.view.DrawContext;
import dev.ripplewing.weather.RainPass;
import java.util.List;

/** Shows the rain of a realistic scene. A breeze, which is made of faint drops too, does not count. */
final class RainRenderer {
    /** Drops on a square metre in a second that keep everything wet. */
    private static final double SOAKING = 20;

    private static final int MOST_SPLASHES = 400;

    private final Cached<RainPass> passes;

    RainRenderer(Owner owner) {
        passes = new Cached<>(owner);
    }

    /** From 0 to 1. */
    static double wetness(Scene scene) {
        return Math.min(1, dropsPerSquareMetre(scene) / SOAKING);
    }

    void drawPass(Commands cmd, World world, DrawContext context) {
        Scene scene = world.scene();
        double density = dropsPerSquareMetre(scene);
        if (density == 0 || scene.get(View.TRANSPARENT) || !Backdrop.of(scene).isRealistic()) {
            return;
        }
        double heading = Math.toRadians(scene.get(Wind.DIRECTION));
        Vec2 wind = new Vec2(Math.cos(heading), Math.sin(heading)).times(scene.get(Wind.SPEED));
        var rain = new RainPass.Parameters(density, world.focus(), wind, splashes(world));
        Target.Formats formats = context.target().formats();
        RainPass pass = passes.get(cmd, formats, owner -> new RainPass(owner, cmd, formats));
        cmd.pass("rain", () -> pass.draw(cmd, context, rain));
    }

    /** The latest drops, each where its ring starts. */
    private static List<RainPass.Splash> splashes(World world) {
        Vec2 size = world.scene().get(Water.SIZE);
        return Raindrops.latest(world, RainPass.SPLASH_SECONDS, MOST_SPLASHES).stream()
                .map(drop -> new RainPass.Splash(
                        new Vec2((drop.at().x() - 0.5) * size.x(), (drop.at().y() - 0.5) * size.y()),
                        (float) (world.time() - drop.time()),
                        (float) drop.radius()))
                .toList();
    }

    private static double dropsPerSquareMetre(Scene scene) {
        Vec2 size = scene.get(Water.SIZE);
        return scene.has(Rain.RATE) ? scene.get(Rain.RATE) / (size.x() * size.y()) : 0;
    }
}
