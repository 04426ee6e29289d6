/** Flight and drawing of the butterflies. */
@NullMarked
package dev.ripplewing.butterfly;

import org.jspecify.annotations.NullMarked;
