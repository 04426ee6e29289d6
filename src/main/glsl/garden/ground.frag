#version 450
// Dry ground: the painted maps near the pond, then lawn that darkens into the trees.
#include "garden/prop.glsl"

layout(binding = 6) uniform sampler2D groundAlbedo;
layout(binding = 7) uniform sampler2D detailNoise;

vec3 radiance(vec3 towardEye) {
    vec2 uv = groundUv(world.xz);
    float wet = mix(0.7, 1.0, smoothstep(0.0, 0.008, world.y / garden.unit));
    vec3 sun = SUNLIGHT * sunVisibility(world, 0.012);
    vec3 near = wet * (texture(sunlit, uv).rgb * sun + texture(groundAlbedo, uv).rgb * SKYLIGHT);

    vec2 p = world.xz / garden.unit;
    float tufts = texture(detailNoise, p * 1.3).a * texture(detailNoise, p * 0.11).g;
    float away = length(world.xz / garden.groundMetres);
    vec3 lawn = vec3(0.17, 0.31, 0.04) * tufts * mix(0.45, 1.3, smoothstep(0.7, 2.5, away)) * (sun * view.towardSun.y + SKYLIGHT);
    lawn = mix(lawn, vec3(0.02, 0.04, 0.014), smoothstep(3.0, 12.0, away));
    return mix(near, lawn, smoothstep(0.46, 0.5, max(abs(uv.x - 0.5), abs(uv.y - 0.5))));
}
