#version 450
#extension GL_EXT_control_flow_attributes : require
// The last third of a physical tick: transforms each row back, and applies shores and absorbing edges.
#include "ripple/dct.glsl"

layout(constant_id = 4) const bool MASKED = false;

layout(binding = 1, r32f) uniform image2D heights;
layout(binding = 2, rg32f) uniform image2D state;
layout(binding = 3, rg32f) uniform readonly image2D modes;
layout(binding = 4) uniform sampler2D keep;

void main() {
    float splat[8];
    [[unroll]] for (int j = 0; j < 8; j++) {
        held[j] = imageLoad(modes, ivec2(place(j), line())).rg;
        ivec2 cell = ivec2(cellOf(j), line());
        splat[j] = imageLoad(heights, cell).r - imageLoad(state, cell).r;
    }
    inverseDct();
    [[unroll]] for (int j = 0; j < 8; j++) {
        ivec2 cell = ivec2(cellOf(j), line());
        vec2 next = held[j] - vec2(0.0, 0.5 * splat[j]); // see spectral_begin.comp
        if (MASKED) next *= texelFetch(keep, cell, 0).r;
        imageStore(state, cell, vec4(next, 0.0, 0.0));
        imageStore(heights, cell, vec4(next.r));
    }
}
