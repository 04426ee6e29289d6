/** Rigid bodies that float on a basin and push back on its water. See docs/bodies.md. */
@NullMarked
package dev.ripplewing.body;

import org.jspecify.annotations.NullMarked;
