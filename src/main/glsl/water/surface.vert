#version 450
// The water's mesh, raised by the height field at the detail that its vertices can carry.
// A mapped bed is smooth, so the search for it is done here too, along the ray that still water would refract.
#include "include/grid.glsl"
#include "water/inputs.glsl"
#include "water/open_water.glsl"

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
    float height = beyondSurfaceMap(world.xz) ? averageOver(farSurface, farUv(world.xz), water.farSpan * view.pondMetres.x, spacing).r
                                              : averageOver(surface, pondUv(world.xz), view.pondMetres.x, spacing).r;
    world.y = clamp(height, -water.maxHeight, water.maxHeight);
    gl_Position = view.clipFromWorld * vec4(world, 1.0);

    // Each guess at the depth gives a point on the bed, and so a better guess.
    mappedDepth = 0.0;
    if (!HAS_BED_MAP) return;
    vec3 down = refractAtStillWater(normalize(world - view.eye.xyz));
    for (int guess = 0; guess < 3; guess++) {
        vec2 onBed = world.xz - down.xz / down.y * max(mappedDepth, 0.0);
        float found = world.y - averageOver(bedSunlit, bedUv(onBed), water.bedMetres.x, spacing).a;
        mappedDepth = mix(mappedDepth, found, guess == 0 ? 1.0 : 0.6);
    }
}
