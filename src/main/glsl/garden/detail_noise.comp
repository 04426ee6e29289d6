#version 450
// Noise that tiles, for the grain of stones, leaves and lawn: r and g are broad, b and a are fine.
#include "include/tiling.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0, rgba16f) uniform writeonly image2D detailNoise;

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, imageSize(detailNoise)))) return;
    vec2 uv = (texel + 0.5) / imageSize(detailNoise);
    vec4 broad = 0.4 * tilingNoise(uv, 5) + 0.28 * tilingNoise(uv, 11) + 0.2 * tilingNoise(uv, 23) + 0.12 * tilingNoise(uv, 53);
    vec4 fine = 0.25 * tilingNoise(uv, 29) + 0.35 * tilingNoise(uv, 67) + 0.4 * tilingNoise(uv, 131);
    imageStore(detailNoise, texel, vec4(broad.rg, fine.ba));
}
