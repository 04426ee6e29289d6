#version 450
// Turns photon counts into a map of sunlight on the bed, 1 under still water. A tent filter hides the photons'
// grid. Blue bends more than red, so the three colours take it slightly to different sides.
#include "water/photons.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform usampler2D counts;
layout(binding = 1, rgba16f) uniform writeonly image2D caustics;
layout(binding = 2, r32ui) uniform writeonly uimage2D nextCounts; // zeroed here, which spares a clear

const vec3 ROW_WEIGHTS[3] = vec3[](vec3(0.08, 0.25, 0.42), vec3(0.5), vec3(0.42, 0.25, 0.08));

float countAt(ivec2 texel) {
    return float(texelFetch(counts, clamp(texel, ivec2(0), imageSize(caustics) - 1), 0).r);
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, imageSize(caustics)))) return;
    vec3 sum = vec3(0.0);
    for (int row = 0; row < 3; row++) {
        ivec2 middle = texel + ivec2(0, row - 1);
        sum += ROW_WEIGHTS[row] * (0.5 * countAt(middle) + 0.25 * (countAt(middle - ivec2(1, 0)) + countAt(middle + ivec2(1, 0))));
    }
    imageStore(caustics, texel, vec4(sum / FULL_SUN, 1.0));
    imageStore(nextCounts, texel, uvec4(0));
}
