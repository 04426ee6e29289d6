package dev.ripplewing.garden;

import dev.ripplewing.scene.View;

/**
 * The sizes that a quality level picks. Sides are in texels or quads, along the pond's longer side.
 *
 * @param stoneSegments quads round a stone
 * @param leafSegments quads along a broad leaf
 */
record GardenDetail(
        int groundSide,
        int skySide,
        int shadowSide,
        int groundMeshSide,
        int stoneSegments,
        int leafSegments,
        int grassBlades) {
    static GardenDetail of(View.Quality quality) {
        return switch (quality) {
            case LOW -> new GardenDetail(768, 256, 384, 40, 10, 3, 3_000);
            case MEDIUM -> new GardenDetail(1536, 512, 1024, 96, 18, 4, 16_000);
            case HIGH -> new GardenDetail(2048, 1024, 1536, 128, 24, 5, 36_000);
        };
    }
}
