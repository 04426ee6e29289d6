#version 450
// A solver's heights plus the wind's waves, at every cell and with none left out. Metres.
#include "ripple/cells.glsl"
#include "ripple/sea_depth.glsl"
#define SEA_BINDING 1
#include "include/sea.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(constant_id = 0) const int CELLS_PER_TEXEL = 1;
layout(binding = 2) uniform sampler2D field;
layout(binding = 3, r32f) uniform writeonly image2D heights;

layout(push_constant) uniform SeaCells {
    DepthLookup lookup;
    vec2 metres;
} cells;

void main() {
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(cell, imageSize(heights)))) return;
    vec2 xz = ((cell + 0.5) / imageSize(heights) - 0.5) * cells.metres;
    float depth = depthAt(cells.lookup, xz), sum = 0.0;
    for (int i = 0; i < sea.count; i++) {
        SeaWave wave = sea.waves[i];
        sum += wave.amplitude * inShallows(wave.frequency, depth) * phaseAt(wave, xz).x;
    }
    imageStore(heights, cell, vec4(cellAt(field, cell, CELLS_PER_TEXEL) + belowBreaking(depth) * sum));
}
