// Adding to a height field of either packing, in tiles of 32 by 16 cells: four cells across for each invocation.

layout(local_size_x = 8, local_size_y = 16) in;
layout(constant_id = 0) const bool MASKED = false;
layout(constant_id = 1) const int CELLS_PER_TEXEL = 1;

// One image, bound twice: reading it through a sampler spares the shader from knowing its format.
layout(binding = 0) uniform sampler2D field;
layout(binding = 1) uniform writeonly image2D fieldOut;
layout(binding = 2) uniform sampler2D keep;

// A hollow 1 deep whose water is heaped round it, by the squared distance in radii.
vec4 crater(vec4 squared) {
    return (squared - 1.0) * exp(-squared);
}

void addToTexel(ivec2 texel, vec4 heights) {
    if (any(greaterThanEqual(texel, textureSize(field, 0)))) return;
    if (MASKED) heights *= sign(texelFetch(keep, texel, 0));
    imageStore(fieldOut, texel, texelFetch(field, texel, 0) + heights);
}

// `cell` is the first of four, at a multiple of four. Land stays dry.
void addHeights(ivec2 cell, vec4 heights) {
    if (CELLS_PER_TEXEL == 4) {
        addToTexel(ivec2(cell.x / 4, cell.y), heights);
    } else {
        for (int i = 0; i < 4; i++) addToTexel(cell + ivec2(i, 0), vec4(heights[i]));
    }
}
