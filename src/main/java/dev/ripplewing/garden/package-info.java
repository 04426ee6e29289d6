/** The realistic look: a sunlit garden pond. docs/garden.md describes its passes. */
@NullMarked
package dev.ripplewing.garden;

import org.jspecify.annotations.NullMarked;
