#version 450
// A leaf large enough to be lit pixel by pixel.
#include "include/grid.glsl"
#include "garden/light.glsl"
#include "garden/foliage.glsl"
#include "garden/leaf.glsl"

layout(location = 0) out vec3 world;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec3 tint;
layout(location = 3) out vec2 onLeaf;
layout(location = 4) out float open;
layout(location = 5) flat out vec4 kind; // xy: where it lies in the noise; z: its waist; w: its breadth over its length
layout(location = 6) out vec3 lengthwise;

void main() {
    Leaf leaf = leaves[gridIndex()];
    vec2 at = gridPoint();
    if (COLUMNS > 1) at.y = mix(at.y, smoothstep(0.0, 1.0, at.y), 0.7); // the outline turns most at the ends
    shapeLeaf(leaf, footOf(leaf), UNCUT, at, world, normal, tint, onLeaf);
    open = skyVisibility(world);
    kind = vec4(fract(vec2(0.618, 0.755) * gridIndex()), max(leaf.waist, 0.0), leaf.breadth / leaf.span);
    lengthwise = cross(normal, cross(vec3(0.0, 1.0, 0.0), vec3(unitVector(leaf.azimuth), 0.0).xzy));
    gl_Position = view.clipFromWorld * vec4(world, 1.0);
}
