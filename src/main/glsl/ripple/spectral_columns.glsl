// The middle of the three spectral passes: transforms each column, changes every mode, and transforms back.
// The shader that includes this defines changeMode().
#include "ripple/dct.glsl"
#include "ripple/modes.glsl"

const float PI = 3.14159265;

// Two limits for conversions between ways of storing motion, which would otherwise divide by almost nothing: for a
// mode that all but dies within a step, and for one that turns by nearly a multiple of pi.
const float LEAST_KEPT = 0.5;
const float LEAST_ALIASED_SINE = 0.1;

// `mode` is (height, motion), and `index` counts half wavelengths across and down the water.
vec2 changeMode(vec2 mode, ivec2 index);

ivec2 halfWavelengths(ivec2 mode) {
    return WRAPS ? 2 * min(mode, ivec2(GRID_WIDTH, N) - mode) : mode;
}

void main() {
    [[unroll]] for (int j = 0; j < 8; j++) held[j] = modes[modeIndex(line(), cellOf(j))];
    dct();
    [[unroll]] for (int j = 0; j < 8; j++) held[j] = changeMode(held[j], halfWavelengths(ivec2(line(), place(j))));
    inverseDct();
    [[unroll]] for (int j = 0; j < 8; j++) modes[modeIndex(line(), cellOf(j))] = held[j];
}
