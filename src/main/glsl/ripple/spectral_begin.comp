#version 450
#extension GL_EXT_control_flow_attributes : require
// The first third of a physical tick: takes in the splats, and transforms each row.
#include "ripple/dct.glsl"
#include "ripple/modes.glsl"
#include "ripple/spectral_rows.glsl"

void main() {
    // A drop must start at rest. In a leapfrog step, that is half of it added to both height and rise before the
    // step, and that half taken off the rise afterwards. Until then, `rise` holds what is owed.
    [[unroll]] for (int which = 0; which < 2; which++) {
        ivec2 texel = texelOf(which);
        vec4 last = imageLoad(settled, texel);
        vec4 halfSplat = 0.5 * (imageLoad(heights, texel) - last);
        vec4 lastRise = imageLoad(rise, texel);
        imageStore(rise, texel, -halfSplat);
        [[unroll]] for (int i = 0; i < 4; i++) exchange[slotOf(texel, i)] = vec2(last[i], lastRise[i]) + halfSplat[i];
    }
    barrier();
    [[unroll]] for (int j = 0; j < 8; j++) held[j] = exchange[slot(place(j))];
    dct();
    [[unroll]] for (int j = 0; j < 8; j++) modes[modeIndex(place(j), line())] = held[j];
}
