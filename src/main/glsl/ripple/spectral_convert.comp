#version 450
#extension GL_EXT_control_flow_attributes : require
// Converts the physical solver's rise from one set of parameters to another, or to or from the quadrature of
// WaveState.java, so that every mode keeps its amplitude and phase.
//
// A mode of height h and quadrature q stood at (h cos(angle) - q sin(angle)) / kept one tick ago.
#include "ripple/spectral_columns.glsl"
#include "ripple/dispersion.glsl"

layout(push_constant) uniform Conversion {
    Dispersion from;
    bool fromQuadrature;
    bool toQuadrature;
    Dispersion to;
    bool masked;
    float referenceGain; // a mode whose sine grows by more loses half the excess; 0 for none. See PhysicalSolver.java
};

float sineOf(ModeStep tick) {
    return sign(tick.folded) * sqrt(tick.chordSquared * (1.0 - 0.25 * tick.chordSquared));
}

// A smaller sine says more about rounding, shores and decay than about the mode's quadrature.
float leastSine(ModeStep tick) {
    return max(tick.angle > 0.5 * PI ? LEAST_ALIASED_SINE : 1e-5, 1.0 - tick.kept);
}

vec2 changeMode(vec2 mode, ivec2 index) {
    ModeStep old = stepOf(from, index), next = stepOf(to, index);
    float oldSine = fromQuadrature ? 1.0 : sineOf(old);
    float nextSine = toQuadrature ? 1.0 : sineOf(next);
    // A mode's energy goes as the square of its amplitude times its sine. Shores and edges can leave one that turns by
    // nearly a multiple of pi with a great amplitude and no energy, and it must not gain any.
    float inverseGain = abs(oldSine) / max(abs(nextSine), 1e-20);
    if (referenceGain > 0.0) {
        mode *= sqrt(min(referenceGain * inverseGain + float(index == ivec2(0)), 1.0));
    } else if (masked && old.angle > 0.5 * PI) {
        mode *= min(inverseGain, 1.0);
    }
    float divisor = max(abs(oldSine), min(leastSine(old), abs(nextSine)));

    // q sin(angle). The mean level has no frequency and so no quadrature: it starts again from rest.
    float swing = fromQuadrature ? mode.y : old.kept * mode.y - (old.kept - 1.0 + 0.5 * old.chordSquared) * mode.x;
    swing *= index == ivec2(0) ? 0.0 : sign(oldSine) * nextSine / max(divisor, 1e-20);
    if (toQuadrature) return vec2(mode.x, swing);

    float kept = max(next.kept, LEAST_KEPT);
    return vec2(mode.x, (swing + (kept - 1.0 + 0.5 * next.chordSquared) * mode.x) / kept);
}
