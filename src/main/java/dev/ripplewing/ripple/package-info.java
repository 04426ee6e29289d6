/** The height field: splats, the solvers, and the surface map that the water is drawn from. */
@NullMarked
package dev.ripplewing.ripple;

import org.jspecify.annotations.NullMarked;
