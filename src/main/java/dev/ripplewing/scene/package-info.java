/** What to show: settings, events, the scene file, the clock and the camera. No Vulkan. */
@NullMarked
package dev.ripplewing.scene;

import org.jspecify.annotations.NullMarked;
