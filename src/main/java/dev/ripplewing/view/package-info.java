/** What the effects draw into, and how that becomes a finished picture. */
@NullMarked
package dev.ripplewing.view;

import org.jspecify.annotations.NullMarked;
