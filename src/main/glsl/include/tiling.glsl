// Noise that repeats over the unit square. `period` is the number of features across it.
#include "include/noise.glsl"

vec4 tilingHash(ivec2 cell, int period) {
    return hash4((cell + period) % period + 31 * period);
}

vec4 tilingNoise(vec2 uv, int period) {
    ivec2 low = ivec2(floor(uv * period));
    vec2 t = smoothstep(0.0, 1.0, fract(uv * period));
    return mix(mix(tilingHash(low, period), tilingHash(low + ivec2(1, 0), period), t.x),
               mix(tilingHash(low + ivec2(0, 1), period), tilingHash(low + 1, period), t.x), t.y);
}

struct TilingCell {
    vec2 offset; // from its point, in cells
    vec4 hash;
};

// The cell of the nearest point of a jittered grid.
TilingCell tilingCell(vec2 uv, int period) {
    TilingCell nearest = TilingCell(vec2(9.0), vec4(0.0));
    for (int i = 0; i < 9; i++) {
        ivec2 cell = ivec2(floor(uv * period)) + ivec2(i % 3, i / 3) - 1;
        vec4 hash = tilingHash(cell, period);
        vec2 offset = uv * period - vec2(cell) - hash.xy;
        if (dot(offset, offset) < dot(nearest.offset, nearest.offset)) nearest = TilingCell(offset, hash);
    }
    return nearest;
}
