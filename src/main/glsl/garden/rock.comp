#version 450
// The face of a rock, which tiles: flakes, pits, crystals and lichen.
// Texel: rg = slope; b = a factor on the albedo; a = how early lichen grows there.
#include "include/tiling.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0, rgba16f) uniform writeonly image2D rock;

// From 0 to 1. Cracks follow a contour of jagged noise, and die out in places.
float crack(vec2 uv) {
    vec4 path = 0.86 * tilingNoise(uv, 2) + 0.08 * tilingNoise(uv, 10) + 0.04 * tilingNoise(uv, 31) + 0.02 * tilingNoise(uv, 89);
    vec2 width = 0.011 * smoothstep(0.4, 0.8, tilingNoise(uv, 6).zw) + 1e-4;
    vec2 inside = 1.0 - min(abs(path.xy - 0.5) / width, 1.0);
    return max(inside.x, inside.y);
}

// In widths of the tile. Terraces in the broad noise are the edges of flakes.
float relief(vec2 uv) {
    vec4 fine = tilingNoise(uv, 97), medium = tilingNoise(uv, 41);
    float broad = 0.5 * tilingNoise(uv, 5).x + 0.3 * tilingNoise(uv, 13).x + 0.12 * medium.x + 0.05 * fine.x;
    float terraces = floor(7.0 * broad) + smoothstep(0.0, mix(0.2, 1.0, smoothstep(0.2, 0.55, tilingNoise(uv, 9).y)), fract(7.0 * broad));
    return 0.0034 * terraces - 0.003 * crack(uv) + 0.004 * medium.y + 0.0022 * fine.y + 0.001 * tilingNoise(uv, 233).x - 0.004 * smoothstep(0.72, 0.9, fine.z * (0.6 + 0.6 * medium.z));
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, imageSize(rock)))) return;
    vec2 uv = (texel + 0.5) / imageSize(rock), pitch = 1.0 / imageSize(rock);
    float here = relief(uv);
    vec2 slope = (vec2(relief(uv + vec2(pitch.x, 0.0)), relief(uv + vec2(0.0, pitch.y))) - here) / pitch;

    float crystal = tilingCell(uv, 230).hash.z;
    vec4 stain = 0.5 * tilingNoise(uv, 7) + 0.3 * tilingNoise(uv, 19) + 0.2 * tilingNoise(uv, 61);
    float shade = (crystal < 0.13 ? 0.5 : crystal > 0.9 ? 1.55 : 0.8 + 0.4 * crystal) * (0.35 + 1.4 * stain.x) / (1.0 + 0.2 * dot(slope, slope));
    shade *= 1.0 - 0.65 * crack(uv);
    TilingCell colony = tilingCell(uv, 11);
    float lichen = colony.hash.z * (1.0 - length(colony.offset) / (0.15 + 0.5 * colony.hash.w)) + 0.9 * (stain.y - 0.5) + 0.3 * crystal + 0.5 * (tilingNoise(uv, 83).w - 0.6);
    imageStore(rock, texel, vec4(slope, shade, lichen));
}
