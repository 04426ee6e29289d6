#version 450
#extension GL_EXT_control_flow_attributes : require
// Converts a rate of rise, in metres a second, to or from the quadrature of WaveState.java, as if the bed were flat.
#include "ripple/spectral_columns.glsl"

layout(push_constant) uniform BasinQuadrature {
    vec2 wavenumberPerMode;
    float gravity;
    float capillarity;
    float depth;
    bool toQuadrature;
};

vec2 changeMode(vec2 mode, ivec2 index) {
    float k = length(vec2(index) * wavenumberPerMode);
    float omega = sqrt((gravity + capillarity * k * k) * k * tanh(min(k * depth, 10.0)));
    return vec2(mode.x, omega == 0.0 ? 0.0 : toQuadrature ? mode.y / omega : mode.y * omega);
}
