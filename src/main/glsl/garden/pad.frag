#version 450
// A lily pad's waxy top, with beads of water on it. Where its rim curls over, the purple underside shows.
#include "garden/prop.glsl"

layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 onPad;
layout(location = 3) flat in vec3 axis;
layout(binding = 12) uniform sampler2D atlas; // garden/pad_atlas.comp

vec4 radiance(vec3 towardEye) {
    int variant = int(7.999 * fract(13.0 * axis.z));
    vec2 uv = 0.25 * (vec2(variant % 4, variant / 4) + 0.5 + 0.48 * onPad.xy);
    vec4 paint = texture(atlas, uv), relief = PLAIN ? vec4(0.0, 0.0, 0.8, 0.0) : texture(atlas, uv + vec2(0.0, 0.5));
    mat2 worldFromPad = mat2(axis.xy, -axis.y, axis.x);
    vec3 n = normalize(normalize(normal) - vec3(worldFromPad * relief.xy, 0.0).xzy);
    if (dot(normal, towardEye) < 0.0) {
        n = -n;
        paint.rgb = vec3(0.06, 0.03, 0.02) * (0.2 + 9.0 * paint.g);
    }

    float wet = relief.z < 0.0 ? 1.0 : max(relief.a, 0.6 * garden.wetness);
    vec3 sun = SUNLIGHT * sunVisibility(world, 0.008);
    vec3 direct = sun * (paint.rgb * abs(dot(n, view.towardSun.xyz)) + max(relief.z, 0.0) * mix(0.11, 1.0, relief.a) * highlight(n, towardEye, mix(0.13, 0.07, relief.a)));
    vec3 around = paint.rgb * (ambient(n, 1.0) + lanternLightOn(world, n)) + abs(relief.z) * gloss(n, towardEye, mix(0.12, 0.015, wet));
    if (!PLAIN && paint.a < 0.5) discard;
    return stillTexel(direct, around);
}
