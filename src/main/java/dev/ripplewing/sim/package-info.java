/** The world as it plays: one clock, one event queue, and the state of each effect. It draws nothing. */
@NullMarked
package dev.ripplewing.sim;

import org.jspecify.annotations.NullMarked;
