/** What falls from the sky. The rings that it makes are the ripples' own. */
@NullMarked
package dev.ripplewing.weather;

import org.jspecify.annotations.NullMarked;
