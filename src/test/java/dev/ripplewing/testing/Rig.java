package dev.ripplewing.testing;

import dev.ripplewing.Headless;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.media.Heights;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.Scene;

/** Opens Vulkan with validation on. Closing what it returns throws if there was any message or leak. */
public final class Rig {
    private Rig() {}

    public static Gpu gpu() {
        return Gpu.headless(new Gpu.Options(null, true));
    }

    public static Headless open(Scene scene) {
        return Headless.open(scene, null, true);
    }

    /** The defaults, changed by assignments such as {@code water.grid=[64,48]}. */
    public static Scene scene(String... assignments) {
        return with(Scene.defaults(), assignments);
    }

    public static Scene with(Scene base, String... assignments) {
        Scene scene = base;
        for (String assignment : assignments) {
            scene = scene.with(assignment);
        }
        return scene;
    }

    public static Pixels picture(Scene scene, double seconds, int width, int height) {
        try (Headless renderer = open(scene)) {
            return renderer.advanceTo(seconds).picture(width, height);
        }
    }

    public static Heights heights(Scene scene, double seconds) {
        try (Headless renderer = open(scene)) {
            return renderer.advanceTo(seconds).heights();
        }
    }
}
