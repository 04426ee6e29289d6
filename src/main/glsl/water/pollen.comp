#version 450
// What floats on still water, on a square that repeats: grains of pollen, seeds and dust, each in a small dimple.
// Texel: r = the share that they cover; gb = slope; a = that slope squared, as in a surface map.
#include "include/tiling.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0, rgba16f) uniform writeonly image2D pollen;

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, imageSize(pollen)))) return;
    vec2 uv = (texel + 0.5) / imageSize(pollen), slope = vec2(0.0);
    vec4 drift = 0.65 * tilingNoise(uv, 3) + 0.35 * tilingNoise(uv, 11);
    // The finest dust is too small to see, but for the streaks that the breeze gathers it into.
    float cover = 0.05 * smoothstep(0.55, 0.8, drift.x) * (1.0 - smoothstep(0.0, 0.12, abs(drift.y - 0.5))) * tilingHash(texel, imageSize(pollen).x).x;
    for (int period = 14; period < 150; period *= 3) {
        TilingCell grain = tilingCell(uv, period);
        if (grain.hash.z > 0.05 + 0.4 * smoothstep(0.45, 0.75, drift.x)) continue;
        float radius = (0.0003 + 0.024 / period * grain.hash.w * grain.hash.w), blur = 0.8 / imageSize(pollen).x;
        vec2 offset = grain.offset / period;
        cover = max(cover, min(radius * radius / (blur * blur), 1.0) * (1.0 - smoothstep(radius - blur, radius + blur, length(offset))));
        slope += 0.08 * offset / radius * exp(-0.3 * dot(offset, offset) / (radius * radius));
    }
    imageStore(pollen, texel, vec4(cover, slope, dot(slope, slope)));
}
