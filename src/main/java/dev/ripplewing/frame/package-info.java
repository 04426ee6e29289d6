/** One frame: what happens in its ticks, and the order of the passes. */
@NullMarked
package dev.ripplewing.frame;

import org.jspecify.annotations.NullMarked;
