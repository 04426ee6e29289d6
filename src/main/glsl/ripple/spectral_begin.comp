#version 450
#extension GL_EXT_control_flow_attributes : require
// The first of the three spectral passes: takes in the splats, and transforms each row.
#include "ripple/dct.glsl"
#include "ripple/modes.glsl"
#include "ripple/spectral_rows.glsl"

layout(binding = 3, rgba32f) uniform restrict readonly image2D heights;
layout(binding = 4, rgba32f) uniform restrict readonly image2D rise; // in the last tick

void main() {
    // A drop must start at rest. In a leapfrog step, that is half of it added to both height and rise before the
    // step, and that half taken off the rise afterwards.
    [[unroll]] for (int which = 0; which < 2; which++) {
        ivec2 texel = texelOf(which);
        vec4 present = imageLoad(heights, texel);
        vec4 last = TICK ? saved[savedIndex(texel)] : present;
        vec4 halfSplat = 0.5 * (present - last);
        vec4 lastRise = imageLoad(rise, texel);
        saved[savedIndex(texel)] = -halfSplat;
        [[unroll]] for (int i = 0; i < 4; i++) exchange[slotOf(texel, i)] = vec2(last[i], lastRise[i]) + halfSplat[i];
    }
    barrier();
    [[unroll]] for (int j = 0; j < 8; j++) held[j] = exchange[slot(place(j))];
    dct();
    [[unroll]] for (int j = 0; j < 8; j++) modes[modeIndex(place(j), line())] = held[j];
}
