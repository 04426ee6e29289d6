/** The order of a frame's passes, and what each takes from a scene. */
@NullMarked
package dev.ripplewing.render;

import org.jspecify.annotations.NullMarked;
