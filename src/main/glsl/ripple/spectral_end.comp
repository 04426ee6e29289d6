#version 450
#extension GL_EXT_control_flow_attributes : require
// The last third of a physical tick: transforms each row back, and applies shores and absorbing edges.
#include "ripple/dct.glsl"
#include "ripple/modes.glsl"
#include "ripple/spectral_rows.glsl"

layout(constant_id = 5) const bool MASKED = false;
layout(binding = 5) uniform sampler2D keep;

void main() {
    [[unroll]] for (int j = 0; j < 8; j++) held[j] = modes[modeIndex(place(j), line())];
    inverseDct();
    share();
    [[unroll]] for (int which = 0; which < 2; which++) {
        ivec2 texel = texelOf(which);
        vec4 nextHeight, nextRise = imageLoad(rise, texel); // what spectral_begin.comp left owing
        [[unroll]] for (int i = 0; i < 4; i++) {
            vec2 cell = exchange[slotOf(texel, i)];
            nextHeight[i] = cell.x;
            nextRise[i] += cell.y;
        }
        vec4 kept = MASKED ? texelFetch(keep, texel, 0) : vec4(1.0);
        imageStore(heights, texel, kept * nextHeight);
        imageStore(settled, texel, kept * nextHeight);
        imageStore(rise, texel, kept * nextRise);
    }
}
