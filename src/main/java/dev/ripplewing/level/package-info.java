/** A user's level, or a generated one: its triangles, their light and their shadows. */
@NullMarked
package dev.ripplewing.level;

import org.jspecify.annotations.NullMarked;
