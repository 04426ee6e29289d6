/** A sunlit garden pond, whose water is drawn by the package {@code water}. docs/garden.md describes its passes. */
@NullMarked
package dev.ripplewing.garden;

import org.jspecify.annotations.NullMarked;
