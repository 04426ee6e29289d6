#version 450
// The meniscus round a lily pad. It is steepest where the rim begins to lift, and lets go where that has curled up.
#include "include/grid.glsl"
#include "garden/light.glsl"
#include "garden/pad.glsl"
#include "garden/meniscus.glsl"

void main() {
    PadPoint point = padPoint(gl_InstanceIndex, vec2(gridPoint().x, 1.0));
    float fromNotch = smoothstep(0.0, 0.06, min(gridPoint().x, 1.0 - gridPoint().x));
    emitMeniscus(point.worldXz, point.spoke, fromNotch * (0.16 + 11.0 * point.rim) * (1.0 - smoothstep(0.05, 0.12, point.rim)), 0.45);
}
