package dev.ripplewing.garden;

import dev.ripplewing.scene.View;

/**
 * What a quality level spends. Sides are in texels or quads, along the pond's longer side.
 *
 * @param photonsAcross photons along one side of a caustic texel
 * @param mirrorShrink how many times smaller than the frame the reflection is drawn
 * @param stoneSegments quads round a stone
 * @param leafSegments quads along a broad leaf
 */
record Detail(
        int groundSide,
        int skySide,
        int shadeSide,
        int causticSide,
        int photonsAcross,
        int mirrorShrink,
        int meshSide,
        int stoneSegments,
        int leafSegments,
        int grassBlades) {
    static Detail of(View.Quality quality) {
        return switch (quality) {
            case LOW -> new Detail(768, 256, 384, 256, 1, 4, 40, 10, 3, 3_000);
            case MEDIUM -> new Detail(1536, 512, 1024, 512, 2, 3, 112, 20, 5, 16_000);
            case HIGH -> new Detail(2048, 1024, 1536, 1024, 2, 2, 176, 28, 6, 40_000);
        };
    }

    /** Whether the water filters its surface bicubically, and searches longer for the bed. */
    boolean fine() {
        return photonsAcross > 1;
    }
}
