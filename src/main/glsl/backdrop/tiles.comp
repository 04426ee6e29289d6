#version 450
// Glazed tiles in shades of blue, for a mesh that brings no texture. sRGB-encoded, like a texture from a file.
#include "include/noise.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0, rgba16f) uniform writeonly image2D tiles;

const int TILE_TEXELS = 32;

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, imageSize(tiles)))) return;
    vec3 glaze = mix(vec3(0.10, 0.42, 0.62), vec3(0.22, 0.62, 0.72), hash4(texel / TILE_TEXELS).x);
    vec2 fromCentre = abs(vec2(texel % TILE_TEXELS) + 0.5 - 0.5 * TILE_TEXELS);
    float joint = smoothstep(-2.0, 0.0, max(fromCentre.x, fromCentre.y) - 0.5 * TILE_TEXELS);
    imageStore(tiles, texel, vec4(mix(glaze, vec3(0.72, 0.84, 0.86), joint), 1.0));
}
