// Adding to a height field of either packing, in tiles of 32 by 16 cells: four cells across for each invocation.
#include "ripple/sleep.glsl"

layout(local_size_x = 8, local_size_y = 16) in;
layout(constant_id = 0) const bool MASKED = false;
layout(constant_id = 1) const int CELLS_PER_TEXEL = 1;
layout(constant_id = 2) const bool SLEEPS = false;

// One image, bound twice: reading it through a sampler spares the shader from knowing its format.
layout(binding = 1) uniform sampler2D field;
layout(binding = 2) uniform writeonly image2D fieldOut;
layout(binding = 3) uniform sampler2D keep;

const ivec2 TILE = ivec2(32, 16);
const uint CONE = 0, GAUSSIAN = 1, CRATER = 2, FURROW = 3;

// A drop of height 1, by the squared distance in radii. A crater is a hollow whose water is heaped round it.
vec4 dropProfile(uint shape, vec4 squared) {
    if (shape == CONE) return max(1.0 - sqrt(squared), 0.0);
    return (shape == CRATER ? squared - 1.0 : vec4(1.0)) * exp(-squared);
}

// The first of this invocation's four cells in a tile.
ivec2 cellIn(ivec2 tile) {
    return tile * TILE + ivec2(gl_LocalInvocationID.xy) * ivec2(4, 1);
}

void addToTexel(ivec2 texel, vec4 heights) {
    if (any(greaterThanEqual(texel, textureSize(field, 0)))) return;
    if (MASKED) heights *= sign(texelFetch(keep, texel, 0));
    imageStore(fieldOut, texel, texelFetch(field, texel, 0) + heights);
    if (SLEEPS) {
        int tile = tileIndex(texel * ivec2(CELLS_PER_TEXEL, 1) / sleep.tileCells);
        if (sleep.tiles[tile].stirred == 0) sleep.tiles[tile].stirred = 1;
    }
}

// `cell` is the first of four, at a multiple of four. Land stays dry.
void addHeights(ivec2 cell, vec4 heights) {
    if (heights == vec4(0.0)) return;
    if (CELLS_PER_TEXEL == 4) {
        addToTexel(ivec2(cell.x / 4, cell.y), heights);
    } else {
        for (int i = 0; i < 4; i++) addToTexel(cell + ivec2(i, 0), vec4(heights[i]));
    }
}
