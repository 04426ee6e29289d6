#version 450
// Weathered stone with lichen and moss. Where ripples or rain have wetted it, it is dark and glossy.
#include "garden/prop.glsl"

layout(location = 1) in vec3 normal;
layout(location = 2) flat in vec4 tint;
layout(location = 3) centroid in vec2 setting;
layout(binding = 9) uniform sampler2D detailNoise;
layout(binding = 10) uniform sampler2D rock;

const float SHARPER = PLAIN ? 0.0 : -0.6; // in mip levels: most of a stone is seen at a slant, which blurs it

vec3 radiance(vec3 towardEye) {
    vec3 p = world / garden.unit, plain = normalize(normal), share = plain * plain * plain * plain;
    share /= share.x + share.y + share.z;
    vec4 alongX = vec4(0.0), alongY = texture(rock, 3.4 * (p.xz + (PLAIN ? vec2(p.y, -p.y) : vec2(0.0))), SHARPER), alongZ = vec4(0.0);
    if (!PLAIN) {
        alongX = share.x * texture(rock, 3.4 * p.zy, SHARPER);
        alongY *= share.y;
        alongZ = share.z * texture(rock, 3.4 * p.xy, SHARPER);
    }
    vec3 slope = vec3(alongY.r + alongZ.r, alongX.g + alongZ.g, alongX.r + alongY.g);
    vec2 face = alongX.ba + alongY.ba + alongZ.ba;
    vec4 blotch = texture(detailNoise, 1.7 * p.xz + 1.3 * p.y);

    float soaked = 1.0 - smoothstep(0.011, 0.019, p.y + 0.03 * (blotch.g - 0.5)), wet = max(soaked, garden.wetness);
    vec3 albedo = tint.rgb * mix(1.0, face.x, 0.35 + 0.65 * tint.a) * mix(vec3(1.12, 0.98, 0.8), vec3(0.9, 1.0, 1.12), blotch.g);
    albedo = mix(albedo, vec3(0.25, 0.27, 0.19) * (0.45 + 0.55 * face.x), 0.75 * tint.a * (1.0 - soaked) * smoothstep(0.0, 0.07, face.y + 0.9 * blotch.r - 0.98));
    albedo *= mix(vec3(1.0), vec3(0.75, 0.8, 0.5), 1.0 - smoothstep(0.015, 0.04, p.y)) * (1.0 - 0.58 * wet); // algae, then water
    float moss = tint.a * smoothstep(0.53, 0.6, 0.8 * (1.0 - blotch.r) + 0.2 * blotch.b - 0.12 * face.x + 0.22 * (1.0 - setting.x) + 0.06 - 0.5 * p.y);
    albedo = mix(albedo, vec3(0.045, 0.062, 0.011) * (0.1 + face.x * (0.3 + 1.4 * blotch.a)), moss);

    vec3 n = normalize(plain - tint.a * (slope - plain * dot(slope, plain)));
    vec3 sun = SUNLIGHT * (PLAIN ? staticSunVisibility(world, 0.02) : sunVisibility(world + 0.004 * garden.unit * plain, 0.014));
    vec3 light = albedo * (sun * max(dot(n, view.towardSun.xyz), 0.0) + ambient(n, setting.x) + lanternLightOn(world, n));
    if (PLAIN) return light;
    if (wet > 0.0) light += wet * (1.0 - moss) * (setting.x * gloss(n, towardEye, 0.15) + sun * highlight(n, towardEye, 0.16));
    return withMeniscus(light, setting.y, plain, towardEye, sun);
}
