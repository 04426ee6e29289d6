/** What is drawn over the picture: help, timings and the control panel. */
@NullMarked
package dev.ripplewing.overlay;

import org.jspecify.annotations.NullMarked;
