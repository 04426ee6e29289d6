/** Triangle meshes: OBJ files, and the tree that picks a triangle under a ray. No Vulkan. */
@NullMarked
package dev.ripplewing.mesh;

import org.jspecify.annotations.NullMarked;
