#version 450
// For each cell, the share of a wave that survives one step there: 0 on land, and below 1 on a beach or in the
// sponge of an absorbing edge. Losses grow as the square of the way in, since a sudden loss reflects.
#include "include/shore.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(constant_id = 0) const int CELLS_PER_TEXEL = 1;

layout(binding = 0) uniform sampler2D shore;
layout(binding = 1) uniform writeonly image2D keep;

layout(push_constant) uniform Losses {
    ivec2 cells;
    vec2 sponge; // at the very edge, along each axis
    float spongeShare;
    float beach; // at the waterline
    float beachMetres;
} losses;

float keepAt(ivec2 cell) {
    vec2 uv = (cell + 0.5) / losses.cells;
    float toLand = shoreDistance(shore, uv);
    vec2 intoSponge = max(1.0 - min(uv, 1.0 - uv) / losses.spongeShare, 0.0);
    float upBeach = max(1.0 - toLand / losses.beachMetres, 0.0);
    float loss = dot(losses.sponge, intoSponge * intoSponge) + losses.beach * upBeach * upBeach;
    return toLand > 0.0 ? exp(-min(loss, 20.0)) : 0.0;
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, imageSize(keep)))) return;
    vec4 shares = vec4(0.0);
    for (int i = 0; i < CELLS_PER_TEXEL; i++) shares[i] = keepAt(ivec2(texel.x * CELLS_PER_TEXEL + i, texel.y));
    imageStore(keep, texel, shares);
}
