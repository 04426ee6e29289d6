// Adding to a height field of either packing, in tiles of 32 by 16 cells: four cells across for each invocation.
#include "ripple/sleep.glsl"

layout(local_size_x = 8, local_size_y = 16) in;
layout(constant_id = 0) const bool MASKED = false;
layout(constant_id = 1) const int CELLS_PER_TEXEL = 1;
layout(constant_id = 2) const bool SLEEPS = false;

// One image, bound twice: not every Mac has read-write RGBA images, and a sampler need not know the format.
// A texel is read once, by the invocation that then writes it.
layout(binding = 1) uniform sampler2D field;
layout(binding = 2) uniform writeonly image2D fieldOut;
layout(binding = 3) uniform sampler2D mask;

const ivec2 TILE = ivec2(32, 16);
const uint CONE = 0, GAUSSIAN = 1, CRATER = 2, STROKE = 3;

// A drop as the grid can hold it.
struct GridDrop {
    vec2 radii; // metres, along u and v
    float height;
    uint shape;
};

// Sampling a drop narrower than a cell would miss it, or take its peak for a whole cell. So it is widened to a cell
// and lowered to keep its volume. A cone first becomes the Gaussian of its volume, which samples far better.
GridDrop fitToGrid(uint shape, float radius, float height, vec2 cellMetres) {
    if (radius >= max(cellMetres.x, cellMetres.y)) return GridDrop(vec2(radius), height, shape);
    if (shape == CONE) {
        shape = GAUSSIAN;
        radius *= inversesqrt(3.0);
    }
    vec2 radii = max(vec2(radius), cellMetres);
    return GridDrop(radii, height * (radius / radii.x) * (radius / radii.y), shape);
}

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
    if (MASKED) heights *= sign(texelFetch(mask, texel, 0));
    imageStore(fieldOut, texel, texelFetch(field, texel, 0) + heights);
    if (SLEEPS) {
        int tile = tileIndex(texel * ivec2(CELLS_PER_TEXEL, 1) / sleep.tileCells);
        if (sleep.tiles[tile].disturbed == 0) sleep.tiles[tile].disturbed = 1;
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
