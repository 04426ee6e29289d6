#version 450
// Ribbed paper with a flame behind it, and dark wood.
#include "garden/prop.glsl"

layout(location = 1) in vec3 normal;
layout(location = 2) in float height;

vec4 radiance(vec3 towardEye) {
    vec3 n = normalize(normal), day = SUNLIGHT * max(dot(n, view.towardSun.xyz), 0.0) + ambient(n, 1.0);
    if (abs(height) > 0.94) return vec4(vec3(0.06, 0.04, 0.022) * (day + 0.6 * lampLightOn(world, n)), 0.0);
    float facing = max(dot(n, towardEye), 0.0), ribs = 0.8 + 0.2 * sineOfTurns(5.0 * asin(height));
    return vec4(ribs * (vec3(0.6, 0.5, 0.35) * day + view.lampLight.rgb * (0.1 + 0.7 * pow(facing + 1e-4, 4.0)) * mix(vec3(1.0, 0.8, 0.6), vec3(1.0), facing)), 0.0);
}
