#version 450
// The user's picture, covering the frame, seen through the water from straight above.
// Under still water every term is exactly zero, so the picture's pixels pass through unchanged.
#include "include/srgb.glsl"
#include "include/view.glsl"
#include "backdrop/coat.glsl"

layout(location = 0) out vec4 color;

layout(binding = 1) uniform sampler2D surface;
layout(binding = 2) uniform sampler2D picture; // sRGB times alpha. Not every driver's sRGB sampling survives a round trip

layout(push_constant) uniform Shading {
    vec2 pond; // the shape that it is given; it covers the frame as the picture does
    float refraction;
    float highlights;
} shading;

const vec3 SKY = vec3(0.75, 0.88, 1.0);
const float DEEPER = 1.35; // than on a mesh, whose curves show a ripple off
const vec3 LAMP = normalize(vec3(-0.3, -0.3, 1.0)); // halfway between the eye and a light at the top left

// The share of something of the given size that shows when it is scaled to just cover the frame.
vec2 visibleShare(vec2 size) {
    vec2 ratio = view.framePixels / size;
    return ratio / max(ratio.x, ratio.y);
}

void main() {
    vec2 centred = gl_FragCoord.xy / view.framePixels - 0.5;
    vec2 pondShare = visibleShare(shading.pond);
    Coat coat = coatAt(surface, 0.5 + centred * pondShare, DEEPER * view.pondMetres / shading.pond);
    vec3 normal = normalize(vec3(-coat.slope, 1.0));

    vec2 framesPerPond = max(shading.pond.x, shading.pond.y) / (pondShare * shading.pond);
    vec2 shift = -normal.xy * shading.refraction * SHIFT_PER_SLOPE * framesPerPond;
    vec2 share = visibleShare(vec2(textureSize(picture, 0)));
    vec2 pixel = share / view.framePixels;
    vec4 seen = textureGrad(picture, 0.5 + (centred + shift) * share, vec2(pixel.x, 0.0), vec2(0.0, pixel.y));

    // A slope that faces the lamp mirrors the sky round it, and then the lamp itself. Both show on black too.
    float facing = dot(normal.xy, normalize(LAMP.xy));
    float sky = 0.1 * smoothstep(0.02, 0.55, facing) + 0.03 * dot(normal.xy, normal.xy);
    float glint = 0.55 * pow(max(dot(normal, LAMP), 1e-6), 260.0) * smoothstep(0.05, 0.2, facing);
    float lit = coat.focus * exp2(0.9 * facing);
    vec3 light = linearFromSrgb(seen.rgb / max(seen.a, 1e-4)) * max(0.0, 1.0 + shading.highlights * (lit - 1.0));
    color = vec4(light + shading.highlights * (sky * SKY + glint), 1.0) * seen.a;
}
