#version 450
// A thin leaf: lit from the front, or glowing with the sun behind it.
#include "garden/prop.glsl"

layout(constant_id = 1) const int COLUMNS = 1; // broad leaves have more, and show their veins

layout(location = 1) in vec3 normal;
layout(location = 2) centroid in vec3 tint;
layout(location = 3) centroid in vec2 onLeaf;

vec3 radiance(vec3 towardEye) {
    vec3 n = normalize(normal);
    n *= sign(dot(n, towardEye));
    vec3 albedo = tint;
    if (COLUMNS > 1) albedo *= 0.92 + 0.3 * smoothstep(0.14, 0.0, abs(onLeaf.x)) + 0.08 * cos(19.0 * onLeaf.x);

    float facing = dot(n, view.towardSun.xyz);
    vec3 sun = SUNLIGHT * sunshine(world, 0.022);
    vec3 glow = mix(vec3(1.15, 1.05, 0.4), vec3(0.9), min(2.0 * tint.b, 1.0)) * max(-facing, 0.0);
    vec3 light = albedo * (sun * (max(facing, 0.0) + glow + 0.14) + ambient(n) * (0.7 + 0.6 * onLeaf.y));
    return COLUMNS > 1 ? light + 0.5 * sun * max(facing, 0.0) * sheen(n, towardEye, 30.0) : light;
}
