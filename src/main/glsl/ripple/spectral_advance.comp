#version 450
#extension GL_EXT_control_flow_attributes : require
// The middle of a physical tick: moves every mode on by one tick.
//
// A mode of frequency w obeys next = 2 cos(w dt) now - before, exactly and for any dt. It is written here with the
// rise, now - before, which keeps slow modes precise. Rotating height and potential would be as exact in open water,
// but cutting land out of those between ticks makes waves grow or tunnel; this form stays stable under any mask.
#include "ripple/spectral_columns.glsl"
#include "ripple/dispersion.glsl"

layout(push_constant) uniform Advance {
    Dispersion water;
};

// With decay, next = 2 kept cos(w dt) now - kept^2 before.
vec2 changeMode(vec2 mode, ivec2 index) {
    ModeStep tick = stepOf(water, index);
    float kept = tick.kept;
    float rise = kept * kept * mode.y - ((1.0 - kept) * (1.0 - kept) + kept * tick.chordSquared) * mode.x;
    return vec2(mode.x + rise, rise);
}
