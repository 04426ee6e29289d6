#version 450
#extension GL_EXT_control_flow_attributes : require
// The middle of a physical tick: transforms each column, moves every mode on by one tick, and transforms back.
//
// A mode of frequency w obeys next = 2 cos(w dt) now - before, exactly and for any dt. It is written here with the
// rise, now - before, which keeps slow modes precise. Rotating height and potential would be as exact in open water,
// but cutting land out of those between ticks makes waves grow or tunnel; this form stays stable under any mask.
#include "ripple/dct.glsl"
#include "ripple/modes.glsl"

layout(push_constant) uniform Dispersion {
    vec2 wavenumberPerMode; // pi over the pond's size
    float gravity;
    float capillarity;      // surface tension over density
    float depth;
    float viscosity;
    float seconds;          // of a tick
    float levelDecay;       // a second, of the mean level
    float swellDecay;       // a second, of waves long enough to pass under land
    float swellWavenumber;  // where that decay has fallen to 1 / e
    float strobeDecay;      // a tick, of waves that ticks catch always at the same phase, and edges cannot absorb
} water;

const float PI = 3.14159265;

vec2 advance(vec2 mode, float k) {
    float omega = sqrt((water.gravity + water.capillarity * k * k) * k * tanh(min(k * water.depth, 10.0)));
    float angle = omega * water.seconds;
    float folded = angle - 2.0 * PI * round(angle / (2.0 * PI));
    float chord = 2.0 * sin(0.5 * folded);

    float swell = k / water.swellWavenumber;
    float decay = 2.0 * water.viscosity * k * k + water.swellDecay * exp(-swell * swell) + (k == 0.0 ? water.levelDecay : 0.0);
    float loss = decay * water.seconds;
    if (water.strobeDecay > 0.0 && angle > 2.0) loss += water.strobeDecay * exp(-25.0 * sin(folded) * sin(folded));

    // With decay, next = 2 kept cos(w dt) now - kept^2 before. A chord of exactly 2 could let a mode grow without bound.
    float kept = exp(-loss);
    float rise = kept * kept * mode.y - ((1.0 - kept) * (1.0 - kept) + kept * min(chord * chord, 3.9999)) * mode.x;
    return vec2(mode.x + rise, rise);
}

void main() {
    [[unroll]] for (int j = 0; j < 8; j++) held[j] = modes[modeIndex(line(), cellOf(j))];
    dct();
    [[unroll]] for (int j = 0; j < 8; j++) held[j] = advance(held[j], length(vec2(line(), place(j)) * water.wavenumberPerMode));
    inverseDct();
    [[unroll]] for (int j = 0; j < 8; j++) modes[modeIndex(line(), cellOf(j))] = held[j];
}
