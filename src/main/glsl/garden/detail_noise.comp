#version 450
// Noise that tiles, for the grain of stones, leaves and lawn: r and g are broad, b and a are fine.
#include "include/noise.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0, rgba16f) uniform writeonly image2D detailNoise;

vec4 tiling(vec2 uv, int period) {
    ivec2 low = ivec2(uv * period), high = (low + 1) % period;
    vec2 t = smoothstep(0.0, 1.0, fract(uv * period));
    return mix(mix(hash4(low + period), hash4(ivec2(high.x, low.y) + period), t.x),
               mix(hash4(ivec2(low.x, high.y) + period), hash4(high + period), t.x), t.y);
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, imageSize(detailNoise)))) return;
    vec2 uv = (texel + 0.5) / imageSize(detailNoise);
    vec4 broad = 0.4 * tiling(uv, 5) + 0.28 * tiling(uv, 11) + 0.2 * tiling(uv, 23) + 0.12 * tiling(uv, 53);
    vec4 fine = 0.25 * tiling(uv, 29) + 0.35 * tiling(uv, 67) + 0.4 * tiling(uv, 131);
    imageStore(detailNoise, texel, vec4(broad.rg, fine.ba));
}
