#version 450
// The face of a rock, which tiles: chips, flakes, cracks, pits, crystals and lichen.
// Texel: rg = slope; b = a factor on the albedo; a = how early lichen grows there.
#include "include/tiling.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0, rgba16f) uniform writeonly image2D rock;

// In widths of the tile. Terraces in the broad noise are the edges of flakes.
float relief(vec2 uv) {
    vec4 fine = tilingNoise(uv, 97), medium = tilingNoise(uv, 41), grit = tilingNoise(uv, 233);
    float broad = 0.5 * tilingNoise(uv, 5).x + 0.3 * tilingNoise(uv, 13).x + 0.12 * medium.x + 0.06 * fine.x + 0.025 * grit.y;
    float terraces = floor(7.0 * broad) + smoothstep(0.0, mix(0.15, 1.0, smoothstep(0.2, 0.55, tilingNoise(uv, 9).y)), fract(7.0 * broad));
    return 0.003 * terraces + 0.0035 * medium.y + 0.0022 * fine.y + 0.0014 * grit.x + 0.0007 * tilingNoise(uv, 487).x;
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, imageSize(rock)))) return;
    vec2 uv = (texel + 0.5) / imageSize(rock), pitch = 1.0 / imageSize(rock);
    float here = relief(uv);
    vec2 slope = (vec2(relief(uv + vec2(pitch.x, 0.0)), relief(uv + vec2(0.0, pitch.y))) - here) / pitch;

    // Where a chip has broken off, a shallow scoop with sharp edges is left, less weathered than what is round it.
    // Some edges of the largest go on into the rock as cracks.
    vec2 ragged = uv + 0.02 * tilingNoise(uv, 13).xy + 0.007 * tilingNoise(uv, 59).xy + 0.003 * tilingNoise(uv, 173).xy;
    vec4 stain = 0.4 * tilingNoise(uv, 7) + 0.3 * tilingNoise(uv, 19) + 0.18 * tilingNoise(uv, 61) + 0.12 * tilingNoise(uv, 149);
    float fresh = 0.0, crack = 0.0;
    for (int period = 4; period < 50; period = 2 * period + 1) {
        TilingCell chip = tilingCell(fract(ragged), period);
        if (period == 4 && chip.hash != tilingCell(fract(ragged + vec2(0.002, 0.003)), period).hash) crack = smoothstep(0.42, 0.58, stain.z);
        if (chip.hash.z > 3.0 / period + 0.2) continue;
        slope += 0.7 * (fract(17.0 * chip.hash.zw) - 0.5) + 0.3 * chip.offset;
        fresh += 0.3 * (chip.hash.w - 0.5);
    }

    float crystal = tilingCell(uv, 300).hash.z, pit = smoothstep(0.62, 0.74, 0.5 * tilingNoise(uv, 157).z + 0.5 * stain.w);
    float shade = (crystal < 0.13 ? 0.45 : crystal > 0.9 ? 1.7 : 0.75 + 0.5 * crystal) * (0.3 + fresh + 1.5 * stain.x) / (1.0 + 0.1 * dot(slope, slope));
    shade *= (1.0 - 0.75 * crack) * (1.0 - 0.55 * pit);
    TilingCell colony = tilingCell(uv, 15);
    float lichen = colony.hash.z * (1.0 - length(colony.offset) / (0.15 + 0.5 * colony.hash.w)) + 0.9 * (stain.y - 0.5) + 0.4 * crystal + 0.6 * (tilingNoise(uv, 131).w - 0.65);
    imageStore(rock, texel, vec4(slope, shade, lichen));
}
