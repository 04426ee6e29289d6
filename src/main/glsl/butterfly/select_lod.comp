#version 450
// Chooses each butterfly's mesh from its size in one view. An invocation marks 32 of them, one bit each.
#include "butterfly/butterfly.glsl"
#include "include/view.glsl"

layout(local_size_x = 32) in;
layout(binding = 1) readonly buffer Flock { Butterfly flock[]; };
layout(binding = 2) writeonly buffer LodMasks { uvec2 lodMasks[]; }; // x: near, y: far; neither: out of view

layout(push_constant) uniform LodSelection {
    float wingspan;
    float sinceTick; // seconds
    uint count;      // of butterflies
} params;

const float NEAR_PIXELS = 36.0; // of wingspan; below it the antennae are a fifth of a pixel thick

void main() {
    uint word = gl_GlobalInvocationID.x;
    if (32 * word >= params.count) return;

    // How far a wingspan can move each clip coordinate. This holds for perspective and for a parallel view.
    mat4 rows = transpose(view.clipFromWorld);
    vec3 span = params.wingspan * vec3(length(rows[0].xyz), length(rows[1].xyz), length(rows[3].xyz));

    uvec2 bits = uvec2(0);
    for (uint index = 32 * word; index < min(32 * word + 32, params.count); index++) {
        vec4 clip = view.clipFromWorld * vec4(flock[index].centre + flock[index].velocity * params.sinceTick, 1.0);
        if (all(lessThan(abs(clip.xy), clip.w + span.xy + span.z))) {
            bool near = 0.5 * view.framePixels.y * span.y > NEAR_PIXELS * clip.w;
            bits |= uvec2(near, !near) << index % 32;
        }
    }
    lodMasks[word] = bits;
}
