#version 450
// Covers the frame with tiles, one an instance, and finds the waves whose rings cross each. A pixel then visits only
// those, so a wave costs next to nothing where its ring is not.
#include "distortion/waves.glsl"

layout(location = 0) flat out uint crossing; // bit b stands for waves b, b + 32, b + 64 and so on

const int TILES_A_SIDE = 16;

void main() {
    vec2 tile = vec2(gl_InstanceIndex % TILES_A_SIDE, gl_InstanceIndex / TILES_A_SIDE);
    vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >= 2 && gl_VertexIndex <= 4);
    gl_Position = vec4(2.0 * (tile + corner) / TILES_A_SIDE - 1.0, 0.0, 1.0);

    vec2 stretch = vec2(rings.aspect, 1.0), halfTile = 0.5 * stretch / TILES_A_SIDE;
    crossing = 0;
    for (int i = 0; i < rings.count; i++) {
        vec2 apart = abs((tile + 0.5) / TILES_A_SIDE * stretch - waves[i].at);
        float nearest = length(max(apart - halfTile, 0.0)), farthest = length(apart + halfTile);
        if (nearest < waves[i].radius + rings.width && farthest > waves[i].radius - rings.width) crossing |= 1u << i % 32;
    }
}
