#version 450
// If no wave is left, makes the water exactly flat and says so. Flat water stays flat, so the CPU may stop stepping
// whenever it learns of this, and the result is the same.
#include "basin/totals.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) readonly buffer Survey { Totals totals; };
layout(binding = 1) writeonly buffer Verdict { int calm; };
layout(binding = 2, r32f) uniform writeonly image2D height;
layout(binding = 3, r32f) uniform writeonly image2D settled;
layout(binding = 4, r32f) uniform writeonly image2D potential;
layout(binding = 5, r32f) uniform writeonly image2D rise;

layout(push_constant) uniform Stillness {
    float metres;
    float metresPerSecond;
} still;

void main() {
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
    bool level = max(totals.highest, -totals.lowest) < still.metres && totals.fastest < still.metresPerSecond;
    if (cell == ivec2(0)) calm = int(level);
    if (!level || any(greaterThanEqual(cell, imageSize(height)))) return;
    imageStore(height, cell, vec4(0.0));
    imageStore(settled, cell, vec4(0.0));
    imageStore(potential, cell, vec4(0.0));
    imageStore(rise, cell, vec4(0.0));
}
