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

    // Near the eye, real blades stand over soil and thatch. Further off, painted tufts take their place.
    float far = smoothstep(2.0, 4.5, distance(world, view.eye.xyz) / garden.unit);
    float tufts = 0.1 + 0.9 * smoothstep(0.36, 0.74, texture(detailNoise, p * vec2(0.6, 0.36)).a);
    float thatch = PLAIN ? 0.3 : smoothstep(0.35, 0.75, texture(detailNoise, 2.3 * p).b);
    vec4 patches = PLAIN ? vec4(0.5) : texture(detailNoise, p * 0.13);
    vec3 grass = mix(vec3(0.04, 0.085, 0.016), vec3(0.1, 0.115, 0.03), patches.g) * tufts;
    grass = mix(mix(vec3(0.008, 0.008, 0.004), vec3(0.04, 0.045, 0.014), thatch), grass, far);
    float away = length(world.xz) / garden.radius, sunny = 1.0 - smoothstep(0.55, 0.75, away + 0.7 * (patches.r - 0.5) + 0.3 * (patches.b - 0.5));
    vec3 lawn = grass * (sun * sunny * view.towardSun.y + around) * (1.0 - 0.4 * smoothstep(0.7, 1.0, away));
    return mix(near, lawn, smoothstep(0.46, 0.5, max(abs(uv.x - 0.5), abs(uv.y - 0.5))));
}
