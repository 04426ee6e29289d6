/** Draws a realistic water surface and its caustics over any frame. Start at {@link WaterPass}, or docs/water.md. */
@NullMarked
package dev.ripplewing.water;

import org.jspecify.annotations.NullMarked;
