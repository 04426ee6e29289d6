/** Timed runs, their statistics and their reports. */
@NullMarked
package dev.ripplewing.bench;

import org.jspecify.annotations.NullMarked;
