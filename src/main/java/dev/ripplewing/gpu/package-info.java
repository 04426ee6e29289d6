/** A thin layer over Vulkan and VMA. It knows nothing of the effects. */
@NullMarked
package dev.ripplewing.gpu;

import org.jspecify.annotations.NullMarked;
