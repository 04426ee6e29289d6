package dev.ripplewing.garden;

import dev.ripplewing.gpu.Image;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.View;
import org.jspecify.annotations.Nullable;

/**
 * All that a {@link GardenRenderer} is built for, and so its cache key.
 *
 * @param layout the pond, and where its stones and lily pads lie
 * @param shore the image of the layout's shore, as include/shore.glsl reads it
 * @param depths R32F metres over the pond; if null, the bed is a bowl
 */
public record GardenParameters(
        Garden layout, Image shore, @Nullable Image depths, int seed, View.Quality quality) {}
