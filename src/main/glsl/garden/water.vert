#version 450
// The water's mesh, raised by the height field at the detail that its vertices can carry.
// The bed is smooth, so the search for it is done here too, along the ray that still water would refract.
#include "garden/lattice.glsl"
#include "garden/light.glsl"

layout(location = 0) out vec3 world;
layout(location = 1) out float bedDepth;

void main() {
    vec2 uv = latticePoint();
    world.xz = (uv - 0.5) * view.pondMetres;
    world.y = waterHeight(world.xz, view.pondMetres.x / COLUMNS);
    gl_Position = view.clipFromWorld * vec4(world, 1.0);

    // Each guess at the depth gives a point on the bed, and so a better guess.
    vec3 down = refract(normalize(world - view.eye.xyz), vec3(0.0, 1.0, 0.0), 1.0 / WATER_INDEX);
    bedDepth = 0.0;
    for (int guess = 0; guess < 3; guess++) {
        float found = world.y - groundHeight(world.xz - down.xz / down.y * max(bedDepth, 0.0), view.pondMetres.x / COLUMNS);
        bedDepth = mix(bedDepth, found, guess == 0 ? 1.0 : 0.6);
    }
}
