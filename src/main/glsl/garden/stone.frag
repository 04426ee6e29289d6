#version 450
// Weathered stone with lichen and moss. Where ripples or rain have wetted it, it is dark and glossy.
#include "include/grid_size.glsl"
#include "garden/prop.glsl"

layout(location = 1) in vec3 normal;
layout(location = 2) flat in vec4 tint;
layout(location = 3) in vec2 setting;
layout(location = 4) flat in vec4 grain;
layout(binding = 10) uniform sampler2D detailNoise;
layout(binding = 11) uniform sampler2D rock;

const float SHARPER = PLAIN ? 0.0 : -0.9; // in mip levels: most of a stone is seen at a slant, which blurs it
const bool ONE_PROJECTION = PLAIN || COPIES > 1;

vec4 radiance(vec3 towardEye) {
    vec3 p = world / garden.unit, q = grain.z * p + grain.w, plain = normalize(normal), share = plain * plain * plain * plain;
    share /= share.x + share.y + share.z;
    vec4 alongX = vec4(0.0), alongY = texture(rock, q.xz + (ONE_PROJECTION ? vec2(q.y, -q.y) : vec2(0.0)), SHARPER), alongZ = vec4(0.0);
    if (!ONE_PROJECTION) {
        alongX = share.x * texture(rock, q.zy, SHARPER);
        alongY *= share.y;
        alongZ = share.z * texture(rock, q.xy, SHARPER);
    }
    vec3 slope = vec3(alongY.r + alongZ.r, alongX.g + alongZ.g, alongX.r + alongY.g);
    vec2 face = alongX.ba + alongY.ba + alongZ.ba;
    vec4 blotch = texture(detailNoise, 1.7 * p.xz + 1.3 * p.y);

    vec3 albedo = tint.rgb * mix(1.0, face.x, grain.x) * mix(vec3(1.25, 1.0, 0.7), vec3(0.76, 0.95, 1.12), blotch.g);
    if (!ONE_PROJECTION) {
        // Sediment lies in tilted beds, and the softer ones have worn back.
        float height = p.y + (grain.w - 0.5) * (p.x + 0.6 * p.z) + 0.03 * blotch.r;
        vec2 bed = grain.y * (textureLod(detailNoise, vec2(1.3 * height, grain.w), 0.0).ga - 0.5);
        albedo *= 1.0 + bed.x * vec3(1.0, 1.3, 1.5) + 0.5 * bed.y;
        slope.y += 1.6 * bed.y;
    }
    float soaked = 1.0 - smoothstep(0.013, 0.019, p.y + 0.04 * (blotch.g - 0.5)), wet = max(soaked, garden.wetness);
    vec3 lichen = mix(vec3(0.19, 0.2, 0.155), vec3(0.26, 0.19, 0.04), smoothstep(0.58, 0.62, blotch.g));
    albedo = mix(albedo, lichen * (0.45 + 0.55 * face.x), 0.8 * tint.a * (1.0 - soaked) * smoothstep(0.0, 0.07, face.y + 0.9 * blotch.r - 0.9));
    albedo *= mix(vec3(1.0), vec3(0.62, 0.64, 0.4), 1.0 - smoothstep(0.02, 0.06, p.y + 0.08 * (blotch.r - 0.5))) * (1.0 - 0.55 * wet); // soil and algae, then water
    float moss = tint.a * smoothstep(0.53, 0.62, 0.8 * (1.0 - blotch.r) + 0.2 * blotch.b - 0.12 * face.x + 0.22 * (1.0 - setting.x) + 0.06 - 0.5 * p.y);
    albedo = mix(albedo, mix(vec3(0.034, 0.05, 0.011), vec3(0.06, 0.055, 0.016), blotch.g) * (0.1 + face.x * (0.2 + 1.5 * blotch.a)), moss);

    vec3 n = normalize(plain - tint.a * (slope - plain * dot(slope, plain)));
    vec3 sun = SUNLIGHT * (ONE_PROJECTION ? staticSunVisibility(world, 0.02) : sunVisibility(world + 0.004 * garden.unit * plain, 0.014));
    vec3 direct = albedo * sun * max(dot(n, view.towardSun.xyz), 0.0), around = albedo * (ambient(n, setting.x) + lanternLightOn(world, n));
    if (PLAIN) return vec4(direct + around, 0.0);
    if (wet > 0.0) {
        direct += wet * (1.0 - moss) * sun * (COPIES > 1 ? 0.3 : 1.0) * highlight(n, towardEye, 0.16);
        around += wet * (1.0 - moss) * 0.7 * setting.x * gloss(n, towardEye, 0.15);
    }
    return withMeniscus(stillTexel(direct, around), setting.y, n, towardEye, sun);
}
