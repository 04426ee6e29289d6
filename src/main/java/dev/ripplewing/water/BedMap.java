package dev.ripplewing.water;

import dev.ripplewing.gpu.Image;
import dev.ripplewing.scene.Vec2;

/**
 * A bed given as maps seen from above. Unlike the frame, they hold what the camera cannot see directly, so refraction
 * is right behind floating things and at the frame's edge, and caustics are traced to the local depth.
 *
 * @param albedo rgb; mipmapped
 * @param sunlit rgb = albedo times the cosine to the refracted sun; a = height in metres, negative under water.
 *     Mipmapped, and of the same size
 * @param metres the rectangle that both cover, centred on the water
 */
public record BedMap(Image albedo, Image sunlit, Vec2 metres) {
    public BedMap {
        if (albedo.width() != sunlit.width() || albedo.height() != sunlit.height()) {
            throw new IllegalArgumentException(
                    "a bed's two maps must be of one size, not " + albedo.spec() + " and " + sunlit.spec());
        }
    }
}
