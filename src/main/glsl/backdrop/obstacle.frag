#version 450
// Dark concrete in daylight.
#include "include/daylight.glsl"
#include "include/view.glsl"

layout(location = 0) in vec3 world;
layout(location = 1) in vec4 normal;
layout(location = 0) out vec4 color;

const vec3 ALBEDO = vec3(0.17, 0.165, 0.155);

void main() {
    vec3 n = normalize(normal.xyz);
    vec3 light = SUNLIGHT * max(dot(n, view.towardSun.xyz), 0.0) + SKYLIGHT * (1.0 + 0.5 * n.y);
    color = vec4(normal.w * ALBEDO * light, 1.0);
    if (view.eye.y < 0.0 && world.y < 0.0) discard; // a reflection shows only what is above the water
}
