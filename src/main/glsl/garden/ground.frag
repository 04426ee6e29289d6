#version 450
// Dry ground: the painted maps near the pond, then lawn that runs into the shade of the trees.
#include "garden/prop.glsl"

layout(binding = 8) uniform sampler2D groundAlbedo;
layout(binding = 9) uniform sampler2D detailNoise;

vec3 radiance(vec3 towardEye) {
    vec2 uv = groundUv(world.xz), p = world.xz / garden.unit;
    float wet = mix(0.45, 1.0 - 0.4 * garden.wetness, smoothstep(0.003, 0.012, world.y / garden.unit));
    vec3 up = vec3(0.0, 1.0, 0.0), sun = SUNLIGHT * staticSunVisibility(world, 0.012), around = ambient(up, PLAIN ? 0.6 : skyVisibility(world)) + lanternLightOn(world, up);
    vec3 albedo = texture(groundAlbedo, uv).rgb, near = wet * ((PLAIN ? 0.7 * view.towardSun.y * albedo : texture(sunlit, uv).rgb) * sun + albedo * around);

    vec4 blades = texture(detailNoise, p * vec2(1.6, 1.1)), patches = PLAIN ? vec4(0.5) : texture(detailNoise, p * 0.13);
    vec3 grass = mix(vec3(0.05, 0.09, 0.018), vec3(0.12, 0.125, 0.035), patches.g) * max(4.0 * blades.a * blades.g - 0.15, 0.1);
    float away = length(world.xz) / garden.radius, sunny = 1.0 - smoothstep(0.72, 0.84, away + 1.3 * (patches.r - 0.5) + 0.3 * (patches.b - 0.5));
    vec3 lawn = grass * mix(0.25, 0.85, smoothstep(1.5, 4.5, distance(world, view.eye.xyz) / garden.unit)) * (sun * sunny * view.towardSun.y + around) * (1.0 - 0.85 * smoothstep(0.8, 1.0, away));
    return mix(near, lawn, smoothstep(0.46, 0.5, max(abs(uv.x - 0.5), abs(uv.y - 0.5))));
}
