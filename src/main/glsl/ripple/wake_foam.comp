#version 450
// One tick of the foam that the basin's own waves and bodies make: it drifts with the water, fades, and is made anew.
// Texel: the share that foam covers.
#include "include/shore.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D before;
layout(binding = 1) uniform sampler2D shown;
layout(binding = 2) uniform sampler2D rise;
layout(binding = 3) uniform sampler2D pressure;
layout(binding = 4) uniform sampler2D depths;
layout(binding = 5, r32f) uniform writeonly image2D after;

layout(push_constant) uniform FoamStep {
    vec2 cellMetres;
    vec2 drift; // metres in this tick
    float seconds;
    float foaming;
    bool pressed;
} tick;

const float LIFETIME = 2.6;

// Real crests spill at a slope of about 0.3. Linear waves on a grid are rounder.
const float SPILLING_SLOPE = 0.2;

// Metres a second: water that is thrown up or down this fast, by a hull or against a shore, takes in air.
const float SPLASHING_SPEED = 0.12;

float at(sampler2D image, ivec2 cell) {
    return texelFetch(image, clamp(cell, ivec2(0), imageSize(after) - 1), 0).r;
}

void main() {
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy), x = ivec2(1, 0), y = ivec2(0, 1);
    if (any(greaterThanEqual(cell, imageSize(after)))) return;
    vec2 slope = vec2(at(shown, cell + x) - at(shown, cell - x), at(shown, cell + y) - at(shown, cell - y)) / (2.0 * tick.cellMetres);
    float shallowest = min(min(at(depths, cell + x), at(depths, cell - x)), min(at(depths, cell + y), at(depths, cell - y)));
    bool churned = (tick.pressed && at(pressure, cell) > 0.0) || shallowest < 3.0 * abs(at(shown, cell));

    float made = max(length(slope) / SPILLING_SLOPE - 1.0, 0.0) + (churned ? max(abs(at(rise, cell)) / SPLASHING_SPEED - 1.0, 0.0) : 0.0);
    float old = shoreDistance(before, (vec2(cell) + 0.5 - tick.drift / tick.cellMetres) / vec2(imageSize(after)));
    float cover = mix(1.0, old * exp(-tick.seconds / LIFETIME), exp(-2.0 * tick.foaming * made * tick.seconds));
    imageStore(after, cell, vec4(at(depths, cell) > 0.0 ? cover : 0.0));
}
