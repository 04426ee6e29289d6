#version 450
// A planked crate, a beach ball, a disc or a painted hull, in daylight. The patterns show how a body turns, and fade
// to their mean where they are finer than a pixel.
#include "include/daylight.glsl"
#include "include/noise.glsl"
#include "include/view.glsl"
#include "body/records.glsl"
#include "body/look.glsl"

layout(location = 0) in vec3 world;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 inBox;
layout(location = 3) flat in vec4 halfSize;
layout(location = 4) flat in vec4 paint;
layout(location = 0) out vec4 color;

const vec3 WHITE_PAINT = vec3(0.74, 0.72, 0.66), BARE_WOOD = vec3(0.5, 0.3, 0.13);
const vec3 LIGHT_FROM_WATER = vec3(0.1, 0.17, 0.18);

// 0 where `value` is negative and 1 where it is positive, across a pixel.
float edge(float value) {
    return clamp(0.5 + value / max(fwidth(value), 1e-9), 0.0, 1.0);
}

// How much of a pixel a line along value = 0 covers.
float line(float value, float halfWidth) {
    float pixel = max(fwidth(value), 1e-9);
    return clamp(0.5 + (value + halfWidth) / pixel, 0.0, 1.0) - clamp(0.5 + (value - halfWidth) / pixel, 0.0, 1.0);
}

// `at` is in plank widths, along the planks and across them.
float planks(vec2 at) {
    float plank = floor(at.y), detail = 1.0 - smoothstep(0.05, 0.4, fwidth(at.y));
    float tone = 0.85 + 0.3 * noise4(vec2(0.15 * at.x, 7.0 * plank)).x;
    float grain = noise4(vec2(0.9 * at.x + 5.0 * plank, 11.0 * at.y)).x - 0.5;
    float gap = 1.0 - smoothstep(0.0, 0.04 + fwidth(at.y), abs(at.y - round(at.y)));
    return tone * mix(0.93, (1.0 + 0.3 * grain) * (1.0 - 0.6 * gap), detail);
}

vec3 crate() {
    vec3 side = abs(inBox), metres = inBox * halfSize.xyz;
    bool top = side.y >= max(side.x, side.z), end = !top && side.x > side.z;
    vec2 at = top ? metres.xz : end ? metres.zy : metres.xy, face = top ? halfSize.xz : end ? halfSize.zy : halfSize.xy;
    float least = min(halfSize.x, min(halfSize.y, halfSize.z)), most = max(halfSize.x, max(halfSize.y, halfSize.z));
    float width = 0.45 * sqrt(least * most), frame = min(0.5 * width, 0.4 * min(face.x, face.y));
    vec2 inward = face - abs(at);
    float within = min(inward.x, inward.y) - frame;
    float boards = planks((at + face) * round(max(2.0 * face.y / width, 1.0)) / (2.0 * face.y));
    return paint.rgb * mix(1.2, boards, edge(within)) * (1.0 - 0.55 * line(within, 0.1 * frame));
}

vec3 beachBall() {
    float gore = edge(inBox.z * (3.0 * inBox.x * inBox.x - inBox.z * inBox.z));
    return mix(mix(paint.rgb, WHITE_PAINT, gore), WHITE_PAINT, edge(abs(inBox.y) - 0.97));
}

vec3 disc() {
    return mix(paint.rgb, WHITE_PAINT, 0.3 * max(edge(length(inBox.xz) - 0.9), line(inBox.z, 0.04) * step(0.0, inBox.x)));
}

// White above a band of colour that ends a little over the waterline. Decks and the inside are bare.
vec3 hull(vec3 facing) {
    vec3 sides = mix(paint.rgb, WHITE_PAINT, edge(inBox.y - mix(paint.w, 1.0, 0.3)));
    vec3 outward = normalize(cross(dFdx(inBox), dFdy(inBox)));
    outward *= sign(dot(cross(dFdx(world), dFdy(world)), facing));
    bool bare = outward.y > 0.75 || dot(outward, inBox - vec3(0.0, 0.9, 0.0)) < 0.0;
    vec3 wood = BARE_WOOD * planks(inBox.xz * halfSize.xz * 4.0 / halfSize.z);
    return bare ? wood : sides;
}

void main() {
    vec3 eye = normalize(view.eye.xyz - world), face = cross(dFdx(world), dFdy(world));
    // Either side may show, and a file's normals may point either way.
    vec3 n = normalize(normal) * (dot(normal, face) * dot(eye, face) < 0.0 ? -1.0 : 1.0);
    vec3 albedo = look.kind == BOX ? crate() : look.kind == SPHERE ? beachBall() : look.kind == DISC ? disc() : hull(eye);

    float dry = smoothstep(0.0, 0.2 * halfSize.y, world.y - halfSize.w);
    float gloss = mix(1.0, look.kind == BOX ? 0.15 : 0.7, dry);
    vec3 sun = view.towardSun.xyz;
    vec3 diffuse = SUNLIGHT * max(dot(n, sun), 0.0) + mix(LIGHT_FROM_WATER, SKYLIGHT, 0.6 + 0.4 * n.y) * 1.5;
    float fresnel = 0.04 + 0.5 * pow(clamp(1.0 - dot(n, eye), 1e-6, 1.0), 5.0);
    float glint = 0.5 * pow(max(dot(n, normalize(sun + eye)), 1e-6), 90.0) * step(0.0, dot(n, sun));
    vec3 mirrored = 2.0 * fresnel * mix(LIGHT_FROM_WATER, SKYLIGHT, smoothstep(-0.1, 0.1, reflect(-eye, n).y)) + glint * SUNLIGHT;
    color = vec4(look.brightness * (albedo * mix(0.75, 1.0, dry) * diffuse + gloss * mirrored), 1.0);
    if (view.eye.y < 0.0 && world.y < 0.0) discard; // a reflection shows only what is above the water
}
