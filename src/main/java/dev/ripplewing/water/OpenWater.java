package dev.ripplewing.water;

import dev.ripplewing.gpu.Image;
import dev.ripplewing.scene.Vec2;

/**
 * Water that goes on beyond the surface map, to the horizon.
 *
 * @param surface and {@code foam} are laid out as the near maps are, and cover {@code span} times their rectangle
 * @param centre where in the world the maps' middle lies, which holds the finest waves still while the maps move
 * @param windRadians from x toward z
 */
public record OpenWater(
        Image surface, Image foam, float span, Vec2 centre, double seconds, double windSpeed, double windRadians) {}
