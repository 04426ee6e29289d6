/** The entry point for programs. With {@code scene} and {@code media}, this is the public API. */
@NullMarked
package dev.ripplewing;

import org.jspecify.annotations.NullMarked;
