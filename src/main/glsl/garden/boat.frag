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
    float creases = abs(fract(4.0 * abs(onBoat.x) + 3.0 * onBoat.y) - 0.5);
    albedo *= 0.72 * mix(vec3(0.42, 0.4, 0.3), vec3(1.0), smoothstep(0.02, 0.055, onBoat.y + 0.006 * sine(40.0 * onBoat.x)));
    n = normalize(n + 0.12 * vec3(creases - 0.25, sine(23.0 * onBoat.x + 31.0 * onBoat.y) * 0.3, 0.25 - creases));

    float facing = dot(n, view.towardSun.xyz);
    float open = hull ? 1.0 : mix(0.45, 1.0, smoothstep(0.03, 0.22, onBoat.y));
    vec3 sun = SUNLIGHT * staticSunVisibility(world, 0.01);
    vec3 paper = sun * (max(facing, 0.0) + vec3(0.3, 0.25, 0.18) * max(-facing, 0.0) + 0.05) + 1.3 * ambient(n, 1.0) + lanternLightOn(world, n);
    return withMeniscus(albedo * paper * open, world.y - waterHeight(world.xz, 0.01 * garden.unit), n, towardEye, sun);
}
