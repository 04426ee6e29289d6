#version 450
// The water's mesh, raised by the height field at the detail that its vertices can carry.
// A mapped bed is smooth, so the search for it is done here too, along the ray that still water would refract.
#include "include/grid.glsl"
#include "water/inputs.glsl"

layout(location = 0) out vec3 world;
layout(location = 1) out float mappedDepth;

void main() {
    float spacing = view.pondMetres.x / COLUMNS;
    world.xz = (gridPoint() - 0.5) * view.pondMetres;
    world.y = clamp(averageOver(surface, pondUv(world.xz), view.pondMetres.x, spacing).r, -water.maxHeight, water.maxHeight);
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
