#version 450
// Folded paper with a red stripe: sunlight shows through it, and the bottom is damp.
#include "garden/prop.glsl"
#include "include/noise.glsl"

layout(location = 1) in vec3 normal;
layout(location = 2) centroid in vec3 onBoat;

vec3 radiance(vec3 towardEye) {
    vec3 n = normalize(normal);
    n *= sign(dot(n, towardEye));
    bool hull = abs(onBoat.z) / 0.135 + abs(onBoat.x) / 0.29 + (onBoat.y - 0.03) / 0.4 > 1.01;
    float belowRim = 0.135 + 0.2 * abs(onBoat.x) - onBoat.y;
    vec3 albedo = mix(vec3(0.82, 0.80, 0.74), vec3(0.7, 0.05, 0.03), hull ? 1.0 - smoothstep(0.018, 0.024, abs(belowRim - 0.045)) : 0.0);
    // The sheet is folded double along the rim and down the middle, and handling has dented it.
    vec4 dents = noise4(17.0 * (onBoat.xy + 0.7 * onBoat.zz)), fibres = noise4(vec2(70.0, 130.0) * (onBoat.xy + onBoat.zz));
    float fromFold = min(abs(onBoat.x), hull ? abs(belowRim - 0.085) : abs(onBoat.y - 0.2 + 0.6 * abs(onBoat.x)));
    albedo *= (0.92 + 0.16 * fibres.x) * mix(0.6, 1.0, smoothstep(0.0, 0.012, fromFold));
    albedo *= 0.64 * mix(vec3(0.62, 0.58, 0.46), vec3(1.0), smoothstep(0.03, 0.05, onBoat.y + 0.03 * (dents.w - 0.5)));
    n = normalize(n + 0.4 * (dents.xyz - 0.5));

    float facing = dot(n, view.towardSun.xyz);
    float open = hull ? 1.0 : mix(0.45, 1.0, smoothstep(0.03, 0.22, onBoat.y));
    vec3 sun = SUNLIGHT * staticSunVisibility(world, 0.01);
    vec3 paper = sun * (max(facing, 0.0) + vec3(0.3, 0.25, 0.18) * max(-facing, 0.0) + 0.05) + 1.3 * ambient(n, 1.0) + lanternLightOn(world, n);
    return withMeniscus(albedo * paper * open, world.y - waterHeight(world.xz, 0.01 * garden.unit), n, towardEye, sun);
}
