/** Brings Vulkan images into an OpenGL context as textures. Nothing else in the library touches OpenGL. */
@NullMarked
package dev.ripplewing.opengl;

import org.jspecify.annotations.NullMarked;
