package dev.ripplewing.garden;

import dev.ripplewing.scene.View;

/**
 * The sizes that a quality level picks. Sides are in texels or quads, along the pond's longer side.
 *
 * @param textureSide texels of the rock's face, and of two lily pads
 * @param stoneSegments quads round a large stone
 * @param leafSegments quads along a broad leaf
 * @param fullness the share of their small leaves that plants keep
 */
record GardenDetail(
        int groundSide,
        int skySide,
        int shadowSide,
        int textureSide,
        int groundMeshSide,
        int stoneSegments,
        int leafSegments,
        int grassBlades,
        int pebbles,
        int leavesOfAClump,
        double fullness) {
    /** Whether the finer shading is left out. */
    boolean plain() {
        return fullness < 0.5;
    }

    static GardenDetail of(View.Quality quality) {
        return switch (quality) {
            case LOW -> new GardenDetail(640, 512, 512, 192, 32, 12, 3, 1_300, 0, 24, 0.12);
            case MEDIUM -> new GardenDetail(1536, 1024, 1024, 512, 56, 24, 5, 14_000, 400, 120, 0.5);
            case HIGH -> new GardenDetail(2048, 2048, 2048, 1024, 72, 40, 7, 26_000, 720, 400, 1);
        };
    }
}
