package dev.ripplewing.view;

import dev.ripplewing.gpu.Image;
import dev.ripplewing.scene.Vec2;
import org.jspecify.annotations.Nullable;

/**
 * Shadows on the water and on butterflies, as the sun sees them through {@link ViewBlock#fromSun}. They hide the sun's glint and the
 * caustics. Either map may be left out.
 *
 * @param variance a variance shadow map: r = coverage, g = coverage times the caster's height in metres, a = coverage
 *     times the square of that height in {@code unit}s, b = the share of the sun that comes through what is above all
 *     casters, such as cloud
 * @param coverage a = coverage, so anything drawn over a cleared image casts a shadow
 * @param metres the rectangle of the water's plane that both cover, centred on the water
 * @param unit metres; about the tallest caster's height, which keeps the squares within half precision
 */
public record SunShadows(@Nullable Image variance, @Nullable Image coverage, Vec2 metres, float unit) {}
