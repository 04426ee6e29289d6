#version 450
#extension GL_EXT_control_flow_attributes : require
// The first third of a physical tick: takes in the splats, and transforms each row.
// Texel of `state`: r = height, g = how much it rose in the last tick, in metres.
#include "ripple/dct.glsl"

layout(binding = 1, r32f) uniform readonly image2D heights; // state.r plus this tick's splats
layout(binding = 2, rg32f) uniform readonly image2D state;
layout(binding = 3, rg32f) uniform writeonly image2D modes;

void main() {
    // A drop must start at rest. In a leapfrog step, that is half of it added to both height and rise before the
    // step, and that half taken off the rise afterwards.
    [[unroll]] for (int j = 0; j < 8; j++) {
        ivec2 cell = ivec2(cellOf(j), line());
        vec2 last = imageLoad(state, cell).rg;
        held[j] = last + 0.5 * (imageLoad(heights, cell).r - last.r);
    }
    dct();
    [[unroll]] for (int j = 0; j < 8; j++) imageStore(modes, ivec2(place(j), line()), vec4(held[j], 0.0, 0.0));
}
