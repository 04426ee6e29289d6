package dev.ripplewing.sim;

import dev.ripplewing.butterfly.Flock;
import dev.ripplewing.butterfly.FlockParameters;
import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.scene.Mesh;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Water;

/** What a scene asks of the butterflies. */
public final class FlockSettings {
    /** In its radii. */
    private static final double ROOM_ROUND_A_MESH = 1.5;

    private FlockSettings() {}

    public static Flock.Spec spec(Scene scene) {
        Flock.Kind kind =
                switch (scene.get(Butterflies.MESH)) {
                    case CLASSIC -> Flock.Kind.CLASSIC;
                    case DETAILED -> Flock.Kind.DETAILED;
                };
        return new Flock.Spec(kind, scene.get(Butterflies.COUNT), scene.get(Settings.SEED));
    }

    public static FlockParameters parameters(Scene scene) {
        return new FlockParameters(
                scene.get(Water.SIZE),
                scene.get(Butterflies.SPREAD),
                Mesh.shows(scene) ? ROOM_ROUND_A_MESH * Mesh.radius(scene) : 0,
                scene.get(Butterflies.CEILING),
                scene.get(Butterflies.SPEED),
                scene.get(Butterflies.LIFETIME),
                scene.get(Butterflies.WINGSPAN),
                scene.get(Butterflies.FLAP_INTENSITY),
                scene.get(Butterflies.FLAP_SPEED),
                scene.get(Butterflies.STREAMS),
                scene.get(Butterflies.TOUCH_WATER),
                scene.get(Butterflies.SCATTER),
                scene.get(Butterflies.SHY),
                scene.get(Settings.TICK_RATE));
    }
}
