#version 450
// Weathered stone: speckled, with lichen and moss, and dark and glossy where the water has wetted it.
#include "garden/prop.glsl"

layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 tint;
layout(location = 3) in vec2 onStone;
layout(binding = 7) uniform sampler2D detailNoise;

vec3 radiance(vec3 towardEye) {
    vec3 p = world / garden.unit;
    vec4 grain = texture(detailNoise, 4.4 * onStone);
    vec4 blotch = texture(detailNoise, 1.5 * onStone.yx);
    vec3 n = normalize(normalize(normal) + 1.3 * vec3(grain.r - 0.5, 0.0, grain.g - 0.5) + 0.8 * vec3(grain.b - 0.5, 0.0, grain.a - 0.5));

    vec3 albedo = tint * max(2.0 * (0.45 * grain.g + 0.35 * blotch.g + 0.7 * grain.a) - 0.62, 0.2);
    albedo = mix(albedo, vec3(0.5, 0.5, 0.4), 0.4 * smoothstep(0.66, 0.7, 0.7 * grain.r + 0.3 * blotch.b));
    float moss = smoothstep(0.5, 0.62, 0.8 * blotch.r + 0.25 * grain.b - 0.8 * p.y + 0.03);
    albedo = mix(albedo, vec3(0.09, 0.15, 0.018) * (0.3 + 1.4 * grain.a), moss);
    float wet = 1.0 - smoothstep(0.006, 0.013, p.y + 0.012 * (blotch.g - 0.5));
    albedo *= 1.0 - 0.55 * wet;

    float open = mix(0.35, 1.0, smoothstep(0.0, 0.05, p.y));
    vec3 sun = SUNLIGHT * sunVisibility(world + 0.004 * garden.unit * n, 0.014) * max(dot(n, view.towardSun.xyz), 0.0);
    return albedo * (sun + ambient(n) * open) + sun * wet * sheen(n, towardEye, 60.0);
}
