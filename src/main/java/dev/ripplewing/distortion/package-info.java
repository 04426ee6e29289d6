/** The shockwave pass. */
@NullMarked
package dev.ripplewing.distortion;

import org.jspecify.annotations.NullMarked;
