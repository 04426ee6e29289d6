#version 450
// Folded paper with a red stripe: sunlight shows through it, and the bottom is damp.
#include "garden/prop.glsl"

layout(location = 1) in vec3 normal;
layout(location = 2) centroid in vec3 onBoat;

vec3 radiance(vec3 towardEye) {
    vec3 n = normalize(normal);
    n *= sign(dot(n, towardEye));
    bool hull = abs(onBoat.z) / 0.135 + abs(onBoat.x) / 0.29 + (onBoat.y - 0.03) / 0.4 > 1.01;
    float belowRim = 0.135 + 0.2 * abs(onBoat.x) - onBoat.y;
    vec3 albedo = mix(vec3(0.82, 0.80, 0.74), vec3(0.7, 0.05, 0.03), hull ? 1.0 - smoothstep(0.018, 0.024, abs(belowRim - 0.045)) : 0.0);
    albedo *= mix(0.6, 1.0, smoothstep(0.0, 0.04, onBoat.y));

    float facing = dot(n, view.towardSun.xyz);
    float open = hull ? 1.0 : mix(0.45, 1.0, smoothstep(0.03, 0.22, onBoat.y));
    vec3 sun = SUNLIGHT * staticSunVisibility(world, 0.01) * (max(facing, 0.0) + vec3(0.42, 0.36, 0.27) * max(-facing, 0.0) + 0.1);
    return albedo * (sun + 1.3 * ambient(n)) * open;
}
