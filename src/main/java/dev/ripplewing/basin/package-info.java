/** Linear water waves over a varying bed, among reflecting walls. docs/basin.md has the method and its limits. */
@NullMarked
package dev.ripplewing.basin;

import org.jspecify.annotations.NullMarked;
