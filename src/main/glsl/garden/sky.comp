#version 450
// Paints the sky once for each position of the sun: blue, cumulus, and the ring of trees that hides the horizon.
// The sun's own disc is left out, because the water draws its glints exactly.
#include "garden/block.glsl"
#include "include/noise.glsl"
#include "water/optics.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 2, rgba16f) uniform writeonly image2D sky;

float cloud(vec2 p) {
    return fractal4(p, 5).x;
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, imageSize(sky)))) return;
    vec2 uv = (texel + 0.5) / imageSize(sky), disc = skyDisc(uv);
    vec3 direction = skyDirection(uv);
    float up = max(direction.y, 0.0);
    float nearSun = max(dot(direction, view.towardSun.xyz), 1e-3);

    vec3 light = mix(vec3(1.1, 1.55, 2.1), vec3(0.22, 0.62, 1.6), sqrt(up));
    light += vec3(1.0, 0.92, 0.75) * (0.7 * pow(nearSun, 14.0) + 7.0 * pow(nearSun, 260.0));

    vec2 onClouds = 2.1 * direction.xz / (up + 0.25) + vec2(3.1, 7.4);
    float density = cloud(onClouds);
    float lit = clamp(0.6 + 5.0 * (density - cloud(onClouds + 0.1 * view.towardSun.xz)), 0.0, 1.0);
    vec3 cumulus = mix(vec3(2.0, 2.4, 3.1), vec3(5.6, 5.5, 5.2), lit) * (1.0 + pow(nearSun, 8.0));
    light = mix(light, cumulus, smoothstep(0.57, 0.64, density));

    vec4 crowns = fractal4(disc * 5.0 + 2.0, 2), leaves = fractal4(disc * 60.0, 4);
    float treeline = 0.47 + 0.7 * (crowns.x - 0.5) + 0.26 * (leaves.x - 0.5);
    vec3 foliage = mix(vec3(0.012, 0.028, 0.012), vec3(0.13, 0.22, 0.035), smoothstep(0.4, 0.8, 0.6 * leaves.y + 0.4 * crowns.y + 0.25 * up));
    light = mix(mix(vec3(0.02, 0.04, 0.014), foliage, smoothstep(0.0, 0.08, up)), light, smoothstep(-0.008, 0.008, up - max(treeline, 0.1)));
    imageStore(sky, texel, vec4(light, 1.0));
}
