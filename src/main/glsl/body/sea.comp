#version 450
// Finds the plane and the flow of the wind's sea, and the current, under each body. A workgroup takes one body.
#include "body/step.glsl"
#include "body/land.glsl"
#include "body/placed.glsl"
#include "body/total.glsl"
#define SEA_BINDING 5
#include "include/sea.glsl"

void main() {
    int slot = int(gl_WorkGroupID.x);
    Placed body = placed(slot);
    if (body.form.kind == NONE) return;
    vec2 xz = body.motion.position.xz;
    ivec2 cell = ivec2(round(cellOfWorld(xz)));
    float depth = withinGrid(cell) == cell ? texelFetch(cells, cell, 0).w : 1e3;

    vec4 plane = vec4(0.0), flow = vec4(0.0);
    for (int i = int(gl_LocalInvocationIndex); i < sea.count; i += int(LANES)) {
        SeaWave wave = sea.waves[i];
        // A body feels the mean over its footprint, which for waves shorter than itself is nothing.
        vec3 across = (vec3(wave.wavevector.x, 0.0, wave.wavevector.y) * body.axes) * body.form.halfSize.xyz;
        float amplitude = wave.amplitude * inShallows(wave.frequency, depth) * belowBreaking(depth) * exp(-dot(across, across) / 6.0);
        vec2 phase = amplitude * phaseAt(wave, xz);
        plane += vec4(phase.x, -wave.wavevector * phase.y, wave.frequency * phase.y);
        flow.xy += sea.gravity * wave.wavevector / wave.frequency * phase.x;
    }
    terms[0][gl_LocalInvocationIndex] = plane;
    terms[1][gl_LocalInvocationIndex] = flow;
    sumTerms(2);
    if (gl_LocalInvocationIndex != 0) return;
    motions[2 * slot + sub.side].sea = totals[0];
    motions[2 * slot + sub.side].stream = vec4(totals[1].xy + sea.current, 0.0, 0.0);
}
