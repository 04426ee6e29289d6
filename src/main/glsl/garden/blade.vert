#version 450
// A blade of grass, a stem or a small leaf, bent and lit here: for the far lawn, and for the sun's view.
#include "include/grid.glsl"
#include "garden/light.glsl"
#include "garden/foliage.glsl"
#include "garden/leaf.glsl"

layout(location = 0) out vec4 light; // or its height, for the sun

// Far lawn is one tile of blades, drawn in many places.
layout(push_constant) uniform LawnTile {
    vec2 offset;
    float widen;
} tile;

// Patches of longer and shorter grass, which hide the tile's repeats. Planting.java has the same.
float lushness(vec2 p) {
    return 1.0 + 0.35 * sine(13.0 * p.x + 4.0 * sine(5.0 * p.y)) * sine(15.0 * p.y + 3.0 * sine(6.0 * p.x)) + 0.25 * sine(2.3 * p.x - 3.1 * p.y);
}

void main() {
    Leaf leaf = leaves[gridIndex()];
    leaf.root.xz += tile.offset;
    leaf.anchor += tile.offset;
    leaf.breadth *= tile.widen;
    float lush = VIEWPOINT == CAMERA ? lushness(leaf.anchor / garden.unit) : 1.0;
    leaf.span *= lush;
    vec3 world, normal, tint;
    vec2 onLeaf;
    shapeLeaf(leaf, footOf(leaf), UNCUT, gridPoint(), world, normal, tint, onLeaf);
    light = vertexRadiance(world, normal, tint, exposureAt(world));
    light.rgb *= 1.0 + (1.0 - lush) * vec3(0.5, 0.15, 0.2); // short grass is drier
    if (VIEWPOINT == SUN) light = vec4(shadowMoments(world.y), 1.0);
    gl_Position = view.clipFromWorld * vec4(world, 1.0);
}
