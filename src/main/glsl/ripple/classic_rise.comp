#version 450
// Turns the classic solver's earlier heights into the rise of one step centred on the present, or that rise back into
// earlier heights: each is the mean of a cell's four neighbours less the other. Metres.
#include "ripple/cells.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(constant_id = 0) const int CELLS_PER_TEXEL = 1;
layout(constant_id = 1) const int WIDTH = 1; // cells
layout(constant_id = 2) const bool MASKED = false;

layout(binding = 0) uniform sampler2D now;
layout(binding = 1) uniform sampler2D given;
layout(binding = 2) uniform sampler2D mask;
layout(binding = 3) uniform writeonly image2D result;

float nowAt(int x, int y) {
    return cellAt(now, clamp(ivec2(x, y), ivec2(0), ivec2(WIDTH, textureSize(now, 0).y) - 1), CELLS_PER_TEXEL);
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, imageSize(result)))) return;
    vec4 values = -texelFetch(given, texel, 0);
    for (int i = 0; i < CELLS_PER_TEXEL; i++) {
        int x = texel.x * CELLS_PER_TEXEL + i, y = texel.y;
        values[i] += 0.25 * (nowAt(x - 1, y) + nowAt(x + 1, y) + nowAt(x, y - 1) + nowAt(x, y + 1));
    }
    imageStore(result, texel, MASKED ? values * sign(texelFetch(mask, texel, 0)) : values);
}
