#version 450
// The user's picture as a thin wing, lit on one side and glowing on the other. Alpha becomes coverage, so a flock
// needs no sorting; with one sample a pixel, the wing ends where alpha falls below a half.
#include "include/daylight.glsl"
#include "include/view.glsl"
#include "butterfly/output.glsl"

layout(constant_id = 0) const bool MULTISAMPLED = true;

layout(binding = 2) uniform sampler2D wingTexture; // sRGB-encoded, times alpha

layout(location = 0) in vec2 uv;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 toEye;
layout(location = 0) out vec4 light;

void main() {
    vec4 paint = texture(wingTexture, uv, -0.4);
    if (paint.a < (MULTISAMPLED ? 0.05 : 0.5)) discard;

    vec3 albedo = linearFromSrgb(min(paint.rgb / paint.a, 1.0));
    float incidence = dot(normalize(dot(normal, toEye) < 0.0 ? -normal : normal), view.towardSun.xyz);
    float sunlit = 0.15 + 0.45 * max(incidence, -0.7 * incidence);
    light = vec4(encodeOutput(albedo * (SKYLIGHT + SUNLIGHT * sunlit)), MULTISAMPLED ? paint.a : 1.0);
}
