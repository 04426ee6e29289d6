#version 450
// A lily pad's waxy top: veins that fork towards a bronze rim.
#include "water/optics.glsl"
#include "garden/prop.glsl"

layout(location = 1) in vec3 normal;
layout(location = 2) centroid in vec3 onPad;
layout(binding = 9) uniform sampler2D detailNoise;

vec3 radiance(vec3 towardEye) {
    vec4 grain = texture(detailNoise, 0.17 * onPad.xy + 9.0 * onPad.z);
    float r = length(onPad.xy);
    float turn = atan(onPad.y, onPad.x + 1e-6) + 0.22 * (grain.r - 0.5) * r;
    float ribs = abs(sine(7.0 * turn));
    float fork = 1.5 * max(r - 0.5, 0.0);
    float vein = (1.0 - smoothstep(0.0, 0.075, abs(ribs - fork) * r)) * (1.0 - 0.6 * r);

    vec3 albedo = mix(vec3(0.022, 0.095, 0.016), vec3(0.09, 0.175, 0.016), fract(onPad.z * 13.0)) * (0.3 + 1.0 * grain.g + 0.2 * grain.b + 0.25 * r);
    albedo = mix(albedo, vec3(0.17, 0.27, 0.05), 0.55 * vein);
    albedo = mix(albedo, vec3(0.2, 0.11, 0.03), smoothstep(0.9, 1.04, r + 0.3 * (grain.r - 0.55)) * 0.8);

    vec3 n = normalize(normalize(normal) + 0.35 * vec3(grain.r - 0.5, 0.0, grain.g - 0.5) + 0.05 * r * ribs * vec3(onPad.y, 0.0, -onPad.x));
    vec3 sun = SUNLIGHT * sunVisibility(world, 0.008) * max(dot(n, view.towardSun.xyz), 0.0);
    return albedo * (sun + SKYLIGHT) + 0.25 * sun * sheen(n, towardEye, 40.0) + reflectance(max(dot(n, towardEye), 0.1), 1.4) * vec3(0.4, 0.55, 0.7);
}
