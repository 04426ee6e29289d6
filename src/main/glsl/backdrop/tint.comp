#version 450
// The classic water's own texture, in sRGB: blue, mottled with paler veins.
#include "include/noise.glsl"
#include "include/srgb.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0, rgba16f) uniform writeonly image2D tint;

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, imageSize(tint)))) return;

    vec2 uv = (texel + 0.5) / imageSize(tint);
    vec4 cloud = fractal4(uv * 4.0, 3);
    float vein = pow(1.0 - abs(2.0 * fractal4(uv * 9.0 + 2.0 * cloud.xy, 2).z - 1.0), 10.0);
    vec3 color = mix(vec3(0.002, 0.06, 0.24), vec3(0.004, 0.16, 0.36), cloud.w) + vein * vec3(0.006, 0.03, 0.03);
    imageStore(tint, texel, vec4(srgbFromLinear(color), 1.0));
}
