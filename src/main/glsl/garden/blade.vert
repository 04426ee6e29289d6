#version 450
// A blade of grass, a stem or a small leaf. It is a few pixels wide and lies many deep, so it is lit at its vertices.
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
    vec3 world, normal, tint;
    vec2 onLeaf;
    shapeLeaf(leaf, world, normal, tint, onLeaf);
    gl_Position = view.clipFromWorld * vec4(world, 1.0);
    normal = normalize(normal) * sign(dot(normal, view.eye.xyz - world));
    light = VIEWPOINT == SUN ? shadowMoments(world.y) : leafRadiance(tint, world, normal, SUNLIGHT * staticSunVisibility(world, 0.022), skyVisibility(world));
}
