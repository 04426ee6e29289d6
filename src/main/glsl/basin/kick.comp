#version 450
// Advances the potential, in square metres a second, by gravity, pressure, surface tension and viscosity.
#include "basin/window.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
// The potential runs half a sub-step behind, so what was added to the heights since the last tick counts half.
layout(constant_id = 0) const bool DISTURBED = false;
layout(constant_id = 1) const bool PRESSED = false;

layout(binding = 3) uniform sampler2D height;
layout(binding = 4) uniform sampler2D settled;
layout(binding = 5) uniform sampler2D pressure;
layout(binding = 6) uniform sampler2D before;
layout(binding = 7, r32f) uniform writeonly image2D after;

// Each is multiplied by the sub-step's seconds, and each pair divided by the squares of the cell's sides.
layout(push_constant) uniform Kick {
    vec2 tension;
    vec2 viscosity;
    float gravity;
    float decay;
} kick;

// Second differences over the middle block, along x and y, combined with the given factors.
vec4 curvature(float field[CELLS], vec2 factor) {
    vec4 centre = take(field, MIDDLE);
    vec4 x = take(passX, MIDDLE) * (take(field, MIDDLE + 1) - centre)
           + take(passX, MIDDLE - 1) * (take(field, MIDDLE - 1) - centre);
    vec4 y = take(passY, MIDDLE) * (take(field, MIDDLE + SIDE) - centre)
           + take(passY, MIDDLE - SIDE) * (take(field, MIDDLE - SIDE) - centre);
    return 4.0 * (factor.x * x + factor.y * y);
}

void main() {
    ivec2 block = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(2 * block, imageSize(after)))) return;
    loadShape(block);
    float heights[CELLS], potentials[CELLS];
    [[unroll]] for (int y = 0; y < 2; y++) {
        [[unroll]] for (int x = 0; x < 2; x++) {
            ivec2 cell = 2 * (block + ivec2(x, y)) - 1;
            vec4 now = gather(height, cell);
            if (DISTURBED) now = 0.5 * (now + gather(settled, cell));
            // Tension acts on the surface with the pressure, or it would lift a body's hollow and ridge the water round it.
            put(heights, blockStart(x, y) + SIDE + 1, PRESSED ? now + gather(pressure, cell) : now);
            put(potentials, blockStart(x, y) + SIDE + 1, gather(before, cell));
        }
    }
    vec4 head = take(heights, MIDDLE);
    vec4 share = abs(take(water, MIDDLE));
    vec4 bending = (curvature(heights, kick.tension) + curvature(potentials, kick.viscosity)) / max(share, 1e-9);
    vec4 potential = take(potentials, MIDDLE);
    potential += bending - kick.gravity * head - kick.decay * potential;

    [[unroll]] for (int i = 0; i < 4; i++) {
        ivec2 cell = 2 * block + ivec2(i & 1, i >> 1);
        if (all(lessThan(cell, imageSize(after)))) imageStore(after, cell, vec4(share[i] > 0.0 ? potential[i] : 0.0));
    }
}
