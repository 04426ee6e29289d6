/** The commands. */
@NullMarked
package dev.ripplewing.cli;

import org.jspecify.annotations.NullMarked;
