#version 450
// A leaf large enough to be lit pixel by pixel.
#include "garden/light.glsl"
#include "garden/leaf.glsl"

layout(location = 0) out vec3 world;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec3 tint;
layout(location = 3) out vec2 onLeaf;

void main() {
    shapeLeaf(world, normal, tint, onLeaf);
    gl_Position = view.clipFromWorld * vec4(world, 1.0);
}
