#version 450
// Ends a tick: hands each body's pose to the shaders that draw.
#include "body/records.glsl"

layout(local_size_x = 64) in;
layout(binding = 0) readonly buffer Motions { BodyMotion motions[]; };
layout(binding = 1) buffer Poses { Pose poses[]; };

layout(push_constant) uniform BodyRange {
    int side;
    int count;
} range;

void main() {
    int slot = int(gl_GlobalInvocationID.x);
    if (slot >= range.count) return;
    BodyMotion motion = motions[2 * slot + range.side];
    poses[slot] = Pose(motion.position, motion.orientation, poses[slot].position, poses[slot].orientation);
}
