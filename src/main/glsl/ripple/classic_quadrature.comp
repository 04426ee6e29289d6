#version 450
#extension GL_EXT_control_flow_attributes : require
// Converts the centred rise of classic_rise.comp to the quadrature of WaveState.java, or back, mode by mode.
//
// Under the classic rule a mode shrinks by sqrt(damping) a step, and turns by an angle whose cosine is sqrt(damping)
// times the mean of the cosines of its two wavenumbers, in radians a cell.
#include "ripple/spectral_columns.glsl"

layout(push_constant) uniform ClassicQuadrature {
    ivec2 cells; // of the classic grid, which need not be that of the transform
    float damping;
    bool toQuadrature;
} classic;

vec2 changeMode(vec2 mode, ivec2 index) {
    if (index == ivec2(0) || any(greaterThanEqual(index, classic.cells))) return vec2(0.0);

    // Written with half angles, which keeps the longest waves precise.
    vec2 halfSines = sin(0.5 * PI * vec2(index) / classic.cells);
    float versine = dot(halfSines, halfSines);
    float sine = sqrt(max(1.0 - classic.damping + classic.damping * versine * (2.0 - versine), 0.0));
    float kept = sqrt(classic.damping);
    if (!classic.toQuadrature) return vec2(0.0, mode.y * sine / max(kept, LEAST_KEPT));
    return vec2(0.0, mode.y * kept / max(sine, versine > 1.0 ? LEAST_ALIASED_SINE : 0.0));
}
