/** Files that hold pictures and height fields. No Vulkan. */
@NullMarked
package dev.ripplewing.media;

import org.jspecify.annotations.NullMarked;
