package dev.ripplewing.water;

import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.View;

/**
 * All that a {@link WaterPass} is built for, and so its cache key. Sides are counted along the water's longer side.
 *
 * @param metres the rectangle of water
 * @param meshSide quads in the surface's mesh
 * @param surfaceSide the most texels that the surface map is enlarged to; 0 leaves it as it is
 * @param causticSide texels in the caustics map
 * @param photonsAcross photons along one side of such a texel
 * @param reflectionDivisor how many times smaller than the frame the planar reflection is drawn
 * @param reflectionLevels its mip levels; a second one blurs its jagged edges
 * @param prelightsBed whether a {@link BedMap} is lit texel by texel and not fragment by fragment, which pays where the
 *     water has more pixels than the map has texels
 */
public record WaterParameters(
        Vec2 metres,
        int meshSide,
        int surfaceSide,
        int causticSide,
        int photonsAcross,
        int reflectionDivisor,
        int reflectionLevels,
        boolean prelightsBed) {
    public static WaterParameters of(Vec2 metres, View.Quality quality) {
        return switch (quality) {
            case LOW -> new WaterParameters(metres, 40, 0, 256, 1, 4, 1, false);
            case MEDIUM -> new WaterParameters(metres, 96, 1536, 512, 2, 3, 2, true);
            case HIGH -> new WaterParameters(metres, 128, 2048, 1024, 2, 2, 2, true);
        };
    }

    /** Open water spends a part of its mesh on the distance, and has waves finer than an enlarged surface map's. */
    public WaterParameters opened() {
        return new WaterParameters(
                metres, 2 * meshSide, 0, causticSide, photonsAcross, reflectionDivisor, reflectionLevels, false);
    }
}
