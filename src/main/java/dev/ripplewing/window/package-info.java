/** GLFW, the swapchain and input. */
@NullMarked
package dev.ripplewing.window;

import org.jspecify.annotations.NullMarked;
