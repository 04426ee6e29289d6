#version 450
// A blade of grass, a stem or a small leaf, bent and lit here: for the far lawn, and for the sun's view.
#include "include/grid.glsl"
#include "garden/light.glsl"
#include "garden/foliage.glsl"
#include "garden/leaf.glsl"

layout(location = 0) out vec3 light; // or its height, for the sun

// Far lawn is one tile of blades, drawn in many places.
layout(push_constant) uniform LawnTile {
    vec2 offset;
    float widen;
} tile;

void main() {
    Leaf leaf = leaves[gridIndex()];
    leaf.root.xz += tile.offset;
    leaf.anchor += tile.offset;
    leaf.breadth *= tile.widen;
    vec3 world;
    light = litBlade(leaf, gridPoint(), world);
    if (VIEWPOINT == SUN) light = shadowMoments(world.y);
    gl_Position = view.clipFromWorld * vec4(world, 1.0);
}
