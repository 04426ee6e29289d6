#version 450
// Keeps the bodies where they are in the world when the grid, which they are measured from, has moved.
#include "body/records.glsl"

layout(local_size_x = 64) in;
layout(binding = 0) buffer Motions { BodyMotion motions[]; };
layout(binding = 1) buffer Poses { Pose poses[]; };

layout(push_constant) uniform BodyShift {
    vec2 metres;
    int side;
    int count;
} shift;

void main() {
    int slot = int(gl_GlobalInvocationID.x);
    if (slot >= shift.count) return;
    motions[2 * slot + shift.side].position.xz -= shift.metres;
    poses[slot].position.xz -= shift.metres;
    poses[slot].positionBefore.xz -= shift.metres;
}
