#version 450
// Hands each body's motion to the CPU.
#include "body/records.glsl"

layout(local_size_x = 64) in;
layout(binding = 0) readonly buffer Motions { BodyMotion motions[]; };
layout(binding = 1) writeonly buffer Readings { vec4 readings[]; }; // six rows of `count`, so that writes run together

layout(push_constant) uniform BodyRange {
    int side;
    int count;
} range;

void main() {
    int slot = int(gl_GlobalInvocationID.x);
    if (slot >= range.count) return;
    BodyMotion motion = motions[2 * slot + range.side];
    vec4 rows[6] = vec4[](motion.position, motion.orientation, motion.velocity, motion.spin, motion.force, motion.torque);
    for (int row = 0; row < 6; row++) readings[row * range.count + slot] = rows[row];
}
