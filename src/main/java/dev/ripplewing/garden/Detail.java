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
            case MEDIUM -> new Detail(1536, 512, 1024, 512, 2, 3, 96, 18, 4, 16_000);
            case HIGH -> new Detail(2048, 1024, 1536, 1024, 2, 2, 128, 24, 5, 36_000);
        };
    }

    /** Whether the water's maps are worked out ahead of its fragments: a gain on a GPU, a loss on a CPU. */
    boolean fine() {
        return photonsAcross > 1;
    }
}
