package dev.ripplewing.water;

import dev.ripplewing.gpu.Image;
import org.joml.Vector3fc;

/**
 * The light that falls on the water, in the frame's own linear units: a matt surface gives off albedo * (sunlight *
 * cosine + skylight). The sun's direction comes with the camera.
 *
 * @param sky the radiance of the upper hemisphere, laid out as {@code skyUv} in water/optics.glsl has it, without the
 *     sun's disc. One texel is a uniform sky
 */
public record Environment(Vector3fc sunlight, Vector3fc skylight, Image sky) {}
