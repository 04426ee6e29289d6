/** Reads saved runs, compares them, and draws the page. */
@NullMarked
package dev.ripplewing.bench.report;

import org.jspecify.annotations.NullMarked;
