#version 450
// Dry ground: the painted maps near the pond, then thatch under the lawn and leaf litter under the shrubs.
#include "garden/prop.glsl"

layout(binding = 9) uniform sampler2D groundAlbedo;
layout(binding = 10) uniform sampler2D detailNoise;

vec4 radiance(vec3 towardEye) {
    vec2 uv = groundUv(world.xz), p = world.xz / garden.unit;
    vec3 up = vec3(0.0, 1.0, 0.0), sun = SUNLIGHT * staticSunVisibility(world, 0.012);
    float open = PLAIN ? 0.7 : 1.0 - 0.85 * coverAbove(world, 0.05 * garden.unit), beyond = smoothstep(0.46, 0.5, max(abs(uv.x - 0.5), abs(uv.y - 0.5)));
    if (PLAIN) beyond = max(beyond, smoothstep(0.019, 0.023, world.y / garden.unit)); // too few blades stand there to hide the earth
    vec3 albedo = vec3(0.0), facingSun = vec3(0.0);
    if (beyond < 1.0) {
        float wet = mix(0.45, 1.0 - 0.4 * garden.wetness, smoothstep(0.003, 0.012, world.y / garden.unit));
        float level = log2(pixelWidthAt(distance(world, view.eye.xyz)) * textureSize(groundAlbedo, 0).x / garden.groundMetres.x);
        albedo = wet * textureLod(groundAlbedo, uv, level).rgb;
        facingSun = PLAIN ? 0.7 * view.towardSun.y * albedo : wet * textureLod(sunlit, uv, level).rgb;
    }

    // Near the eye, real blades stand over it. Far off, painted tufts take their place.
    float far = PLAIN ? 1.0 : smoothstep(3.5, 7.0, distance(world, view.eye.xyz) / garden.unit);
    float grain = smoothstep(0.33, 0.75, texture(detailNoise, PLAIN ? vec2(2.0, 0.9) * p : 3.1 * p, -0.5).b);
    vec3 grass = mix(vec3(0.014, 0.016, 0.006), vec3(0.06, 0.08, 0.022), mix(0.35 * grain, 0.3 + 0.7 * grain, far));
    if (!PLAIN && far > 0.0) grass *= mix(1.0, (0.8 + 1.4 * textureLod(detailNoise, 0.3 * p, 1.0).r) * 2.0 * textureLod(detailNoise, 0.4 * p, 0.0).b, far);
    vec3 inland = mix(vec3(0.04, 0.028, 0.016) * (0.2 + grain), grass, smoothstep(0.25, 0.55, open));
    inland *= 1.0 - 0.7 * smoothstep(0.6, 1.0, length(world.xz) / garden.radius); // in the shade of the trees
    float grit = PLAIN ? 1.0 : 0.35 + 1.4 * grain; // finer than the maps
    return stillTexel(mix(grit * facingSun, 0.6 * view.towardSun.y * inland, beyond) * sun, mix(grit * albedo, inland, beyond) * (ambient(up, open) + lanternLightOn(world, up)));
}
