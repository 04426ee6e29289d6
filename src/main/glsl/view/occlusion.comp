#version 450
// Finds in the depth image the shadows that are too small for any map: ambient occlusion, and the sun's contact shadows.
// Each pixel takes a few samples, and each frame others, for view/accumulate.comp to average.
#include "include/trig.glsl"
#include "include/view.glsl"
#include "view/frame_alpha.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 1) uniform sampler2D light;
layout(binding = 2) uniform sampler2D depth;
layout(binding = 3, rgba16f) uniform writeonly image2D shadowed;

layout(push_constant) uniform Search {
    float reach; // metres
    int frame;
} search;

const int PAIRS = 4, SUN_STEPS = 5;

shared vec2 found[8][16]; // the share of its light that a pixel keeps, and its distance

vec3 pointAt(vec2 pixel) {
    ivec2 texel = clamp(ivec2(pixel), ivec2(0), ivec2(view.framePixels) - 1);
    vec4 point = view.worldFromClip * vec4(2.0 * (texel + 0.5) / view.framePixels - 1.0, texelFetch(depth, texel, 0).r, 1.0);
    return point.xyz / point.w;
}

// Two samples on opposite sides rise toward the eye by opposite angles on any plane, so their sum needs no normal.
// What stands much further out than the pair is wide hides little of the sky, and leaves no dark halo.
float ambientVisibility(vec2 pixel, vec3 here, vec3 towardEye, float pixelMetres, vec2 chance) {
    float hidden = 0.0;
    for (int i = 0; i < PAIRS; i++) {
        float metres = search.reach * exp2(-4.0 * (i + chance.x) / PAIRS);
        vec2 offset = max(metres / pixelMetres, 1.5) * unitVector(3.14159 * chance.y + 2.4 * i);
        vec3 first = pointAt(pixel + offset) - here, second = pointAt(pixel - offset) - here;
        vec2 rise = vec2(dot(first, towardEye), dot(second, towardEye));
        vec2 sines = rise / (vec2(length(first), length(second)) + 1e-6 * search.reach);
        vec2 near = 1.0 - smoothstep(0.0, 1.0, rise / (3.0 * metres + 0.4 * search.reach));
        hidden += max(sines.x + sines.y - 0.08, 0.0) * min(near.x, near.y);
    }
    return exp(-2.6 * hidden / PAIRS);
}

// Steps toward the sun, and looks for a surface just in front of each step.
float sunVisibility(vec3 here, float pixelMetres, float chance) {
    for (int i = 0; i < SUN_STEPS; i++) {
        float along = 2.0 * pixelMetres + 0.3 * search.reach * (i + chance) / SUN_STEPS;
        vec3 point = here + along * view.towardSun.xyz;
        vec4 clip = view.clipFromWorld * vec4(point, 1.0);
        float behind = distance(point, view.eye.xyz) - distance(pointAt((0.5 + 0.5 * clip.xy / clip.w) * view.framePixels), view.eye.xyz);
        if (behind > 2.5 * pixelMetres && behind < 2.5 * pixelMetres + 0.08 * search.reach) return 0.25;
    }
    return 1.0;
}

// The mean over the neighbours in this workgroup that lie on the same surface.
float smoothed(float pixelMetres) {
    ivec2 own = ivec2(gl_LocalInvocationID.xy);
    vec2 sum = vec2(0.0);
    for (int i = 0; i < 9; i++) {
        ivec2 other = clamp(own + ivec2(i % 3, i / 3) - 1, ivec2(0), ivec2(gl_WorkGroupSize.xy) - 1);
        vec2 theirs = found[other.y][other.x];
        if (abs(theirs.y - found[own.y][own.x].y) <= 4.0 * pixelMetres) sum += vec2(theirs.x, 1.0);
    }
    return sum.x / sum.y;
}

void main() {
    ivec2 texel = min(ivec2(gl_GlobalInvocationID.xy), imageSize(shadowed) - 1);
    vec4 seen = texelFetch(light, texel, 0);
    vec2 own = vec2(1.0, 0.0);
    if (!moves(seen) && texelFetch(depth, texel, 0).r < 1.0) {
        vec2 pixel = texel + 0.5;
        vec3 here = pointAt(pixel), toEye = view.eye.xyz - here;
        float pixelMetres = pixelWidthAt(length(toEye));
        // Irrational steps spread the choices evenly, over neighbouring pixels and over frames.
        vec2 chance = fract(mat2(0.754878, 0.56984, 0.56984, 0.245122) * texel + search.frame * vec2(0.618034, 0.414214));
        float open = ambientVisibility(pixel, here, normalize(toEye), pixelMetres, chance);
        own = vec2(mix(sunVisibility(here, pixelMetres, chance.x), open, ambientShare(seen)), length(toEye));
    }
    found[gl_LocalInvocationID.y][gl_LocalInvocationID.x] = own;
    barrier();
    if (texel == ivec2(gl_GlobalInvocationID.xy)) imageStore(shadowed, texel, vec4(seen.rgb * smoothed(pixelWidthAt(own.y)), seen.a));
}
