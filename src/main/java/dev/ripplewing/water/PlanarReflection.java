package dev.ripplewing.water;

import dev.ripplewing.gpu.Image;

/**
 * The scene as still water mirrors it, from {@link WaterPass#reflect}.
 *
 * @param image premultiplied by alpha; the sky shows where it is clear
 * @param distance metres from the water to what it typically reflects, which sets how far a slope shifts the image
 */
public record PlanarReflection(Image image, float distance) {}
