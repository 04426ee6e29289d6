#version 450
// The water's mesh, raised by the height field at the detail that its vertices can carry.
// A mapped bed is smooth, so the search for it is done here too.
#include "include/grid.glsl"
#include "water/inputs.glsl"
#include "water/open_water.glsl"
#include "water/surface_point.glsl"

layout(binding = 12) uniform sampler2D farSurface;

// Of an open water's mesh, this share each way lies over the surface map. The rest grows toward the horizon.
const float INNER = 0.7;

layout(location = 0) out vec3 world;
layout(location = 1) out float mappedDepth;

void main() {
    vec2 p = 2.0 * gridPoint() - 1.0;
    float beyond = IS_OPEN ? max(max(abs(p.x), abs(p.y)) - INNER, 0.0) / (1.0 - INNER) : 0.0;
    float stretch = IS_OPEN ? exp2(7.0 * beyond * beyond * beyond) / INNER : 1.0;
    float spacing = view.pondMetres.x / COLUMNS * stretch * (1.0 + 30.0 * beyond * beyond);
    world.xz = 0.5 * p * stretch * view.pondMetres;
    world.y = surfaceHeight(farSurface, world.xz, spacing);
    gl_Position = view.clipFromWorld * vec4(world, 1.0);
    mappedDepth = PRESHADED ? 0.0 : depthToMappedBed(world, spacing);
}
