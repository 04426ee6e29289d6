/** The demo: the loop that joins a window, a world and the overlay, and what each input does. */
@NullMarked
package dev.ripplewing.demo;

import org.jspecify.annotations.NullMarked;
