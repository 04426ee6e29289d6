/** Drawing the water and what lies around it. */
@NullMarked
package dev.ripplewing.water;

import org.jspecify.annotations.NullMarked;
