package dev.ripplewing.sim;

import dev.ripplewing.gpu.PassTimes;
import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.scene.Distortion;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Setting;
import dev.ripplewing.scene.View;
import dev.ripplewing.scene.Water;
import java.util.Locale;
import java.util.stream.Stream;

/** The three effects that the demo's keys and the benchmark turn on and off. */
public enum EffectToggle {
    RIPPLES,
    DISTORTION,
    BUTTERFLIES;

    /** In lower case. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean isOn(Scene scene) {
        return scene.get(flag());
    }

    /** Over realistic water, butterflies that come on for the first time are detailed, unless the scene chose a look. */
    public Scene set(Scene scene, boolean on) {
        boolean lookIsOpen = this == BUTTERFLIES
                && scene.get(Water.SHADING) == Water.Shading.REALISTIC
                && View.showsPond(scene)
                && !scene.has(Butterflies.MESH)
                && scene.get(Butterflies.TEXTURE).isEmpty();
        if (!lookIsOpen || on == isOn(scene)) {
            return scene.with(flag(), on);
        }
        // Those that were flying keep their look when they come back.
        Scene settled = on ? withGardenButterflies(scene) : scene.copying(Butterflies.MESH, scene);
        return settled.with(flag(), on);
    }

    /** The GPU time of this effect's own passes. It leaves out what it adds to others, such as a reflection. */
    public double millisIn(PassTimes times) {
        Stream<String> passes =
                switch (this) {
                    case RIPPLES -> Stream.of("splat", "propagate", "surface", "sea", "foam");
                    case DISTORTION -> Stream.of("distortion");
                    case BUTTERFLIES -> Stream.of("flight", "butterflies");
                };
        return passes.mapToDouble(pass -> times.passMillis().getOrDefault(pass, 0.0))
                .sum();
    }

    private Setting<Boolean> flag() {
        return switch (this) {
            case RIPPLES -> Water.ENABLED;
            case DISTORTION -> Distortion.ENABLED;
            case BUTTERFLIES -> Butterflies.ENABLED;
        };
    }

    /** The showcase's, scaled as the garden's plants are, for each setting that the scene leaves out. */
    private static Scene withGardenButterflies(Scene scene) {
        double scale = Math.max(0.1, Math.min(50, scene.get(Garden.SCALE)));
        Scene showcase = Scene.preset("showcase");
        Scene garden = Scene.defaults()
                .copying(Butterflies.MESH, showcase)
                .copying(Butterflies.COUNT, showcase)
                .copying(Butterflies.FLAP_SPEED, showcase)
                .copying(Butterflies.SPREAD, showcase)
                .with(Butterflies.WINGSPAN, showcase.get(Butterflies.WINGSPAN) * scale)
                .with(Butterflies.SPEED, showcase.get(Butterflies.SPEED) * scale)
                .with(Butterflies.CEILING, showcase.get(Butterflies.CEILING) * scale);
        return garden.with(scene).withEvents(scene.events());
    }
}
