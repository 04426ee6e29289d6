package dev.ripplewing.garden;

import dev.ripplewing.scene.Garden;
import java.util.List;

/** The room that a tall plant takes, but for its outermost tips. In world metres, with the height from the water. */
public record PlantBounds(double x, double z, double radius, double height) {
    public static List<PlantBounds> of(Garden garden, int seed) {
        return List.copyOf(new Planting(garden, seed).tallPlants);
    }
}
