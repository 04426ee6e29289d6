/**
 * Water ripples, shockwaves and butterflies for programs. Start at {@link dev.ripplewing.Ripplewing} to use them inside
 * your own Vulkan program, or at {@link dev.ripplewing.Headless} to get pixels with no Vulkan code. With {@code scene} and
 * {@code media}, this package is the public API.
 */
@NullMarked
package dev.ripplewing;

import org.jspecify.annotations.NullMarked;
