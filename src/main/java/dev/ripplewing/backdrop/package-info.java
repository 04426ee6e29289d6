/** The sceneries other than the garden: a tiled pool, a picture and a mesh. */
@NullMarked
package dev.ripplewing.backdrop;

import org.jspecify.annotations.NullMarked;
