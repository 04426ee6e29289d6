#version 450
#extension GL_EXT_control_flow_attributes : require
// The last of the three spectral passes: transforms each row back, and applies shores and absorbing edges.
#include "ripple/dct.glsl"
#include "ripple/modes.glsl"
#include "ripple/spectral_rows.glsl"

layout(constant_id = 6) const bool MASKED = false;
layout(binding = 3, rgba32f) uniform restrict writeonly image2D heights;
layout(binding = 4, rgba32f) uniform restrict writeonly image2D rise;
layout(binding = 5) uniform sampler2D mask;

void main() {
    [[unroll]] for (int j = 0; j < 8; j++) held[j] = modes[modeIndex(place(j), line())];
    inverseDct();
    share();
    [[unroll]] for (int which = 0; which < 2; which++) {
        ivec2 texel = texelOf(which);
        vec4 nextHeight, nextRise = saved[savedIndex(texel)];
        [[unroll]] for (int i = 0; i < 4; i++) {
            vec2 cell = exchange[slotOf(texel, i)];
            nextHeight[i] = cell.x;
            nextRise[i] += cell.y;
        }
        vec4 kept = MASKED ? texelFetch(mask, texel, 0) : vec4(1.0);
        if (!TICK) kept = sign(kept);
        imageStore(heights, texel, kept * nextHeight);
        saved[savedIndex(texel)] = kept * nextHeight;
        imageStore(rise, texel, kept * nextRise);
    }
}
