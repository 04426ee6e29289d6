package dev.ripplewing.sim;

import dev.ripplewing.ripple.ClassicRule;
import dev.ripplewing.ripple.Domain;
import dev.ripplewing.ripple.Medium;
import dev.ripplewing.ripple.RainParameters;
import dev.ripplewing.ripple.RippleParameters;
import dev.ripplewing.scene.Level;
import dev.ripplewing.scene.Rain;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.View;
import dev.ripplewing.scene.Water;
import dev.ripplewing.view.FileVersion;
import dev.ripplewing.view.ShoreMap;
import org.jspecify.annotations.Nullable;

/** Turns a scene's settings into the parameters of the ripples. */
public final class RippleSettings {
    private RippleSettings() {}

    /** With no bed, which is enough for all but the basin. */
    public static RippleParameters parameters(Scene scene) {
        return parameters(scene, null);
    }

    static RippleParameters parameters(Scene scene, RippleParameters.@Nullable Floor floor) {
        return new RippleParameters(
                scene.get(Water.SOLVER),
                domain(scene),
                medium(scene),
                classic(scene),
                scene.get(Settings.TICK_RATE),
                floor);
    }

    static Medium medium(Scene scene) {
        return new Medium(
                scene.get(Water.DEPTH),
                scene.get(Water.GRAVITY),
                scene.get(Water.SURFACE_TENSION),
                scene.get(Water.DENSITY),
                scene.get(Water.VISCOSITY));
    }

    /** Only the basin has a current. */
    static Vec2 current(Scene scene) {
        return scene.get(Water.SOLVER) == Water.Solver.BASIN ? scene.get(Water.CURRENT) : new Vec2(0, 0);
    }

    public static Domain domain(Scene scene) {
        return new Domain(scene.get(Water.GRID), scene.get(Water.SIZE), scene.get(Water.EDGES));
    }

    public static ClassicRule classic(Scene scene) {
        boolean wraps = scene.get(Water.EDGES) == Water.Edges.WRAP;
        return new ClassicRule(
                scene.get(Water.STEPS_PER_TICK),
                scene.get(Water.DAMPING),
                scene.get(Water.KERNEL) == Water.Kernel.PLAIN || wraps,
                wraps);
    }

    public static RainParameters rain(Scene scene) {
        return new RainParameters(
                scene.get(Rain.RATE) / scene.get(Settings.TICK_RATE),
                scene.get(Rain.RADIUS),
                scene.get(Rain.HEIGHT),
                scene.get(Rain.SHAPE));
    }

    /** {@code known} is the version of the mask that is in use, if any. */
    public static ShoreMap.Parameters shore(Scene scene, @Nullable FileVersion known) {
        FileVersion mask = scene.get(Water.SHORE)
                .filter(file -> !Level.isPresent(scene))
                .map(file -> FileVersion.of(file, known))
                .orElse(null);
        return new ShoreMap.Parameters(mask, View.outline(scene), scene.get(Water.SIZE));
    }

    /** The factor on heights for drawing. */
    static double relief(Scene scene) {
        return scene.get(Water.ENABLED) ? scene.get(Water.RELIEF) : 0;
    }
}
