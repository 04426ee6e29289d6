package dev.ripplewing.scene;

import java.util.List;

/** Where things lie in the realistic pond. */
public final class Garden {
    /**
     * A level disc that a butterfly can settle on.
     *
     * @param at on the pond, from 0 to 1
     * @param radius metres
     * @param height metres above still water
     */
    public record Perch(Vec2 at, double radius, double height) {}

    private Garden() {}

    public static List<Perch> perches(Scene scene) {
        return List.of(new Perch(new Vec2(0.35, 0.6), 0.05, 0.003), new Perch(new Vec2(0.62, 0.4), 0.05, 0.003));
    }
}
