#version 450
// Stores the bodies that a program has added, removed, steered or placed.
#include "body/records.glsl"

const int PLACE = 1, RENEW = 2, SETTLE = 4;

struct BodyEdit {
    BodyForm form;
    BodyControl control;
    vec4 position;
    vec4 orientation;
    vec4 velocity;
    vec4 spin;
    int slot;
    int changes; // PLACE sets the motion, RENEW forgets the pose before, SETTLE asks for the water to be settled
    int kinematic;
};

layout(local_size_x = 64) in;
layout(binding = 0) readonly buffer Edits { BodyEdit edits[]; };
layout(binding = 1) writeonly buffer Bodies { Body bodies[]; };
layout(binding = 2) writeonly buffer Motions { BodyMotion motions[]; };
layout(binding = 3) writeonly buffer Poses { Pose poses[]; };

layout(push_constant) uniform BodyRange {
    int side;
    int count;
} range;

void main() {
    if (gl_GlobalInvocationID.x >= range.count) return;
    BodyEdit edit = edits[gl_GlobalInvocationID.x];
    bodies[edit.slot] = Body(edit.form, edit.control, edit.kinematic);
    BodyMotion motion = BodyMotion(edit.position, edit.orientation, edit.velocity, edit.spin, vec4(0.0), vec4(0.0), vec4(1.0), vec4(0.0), vec4(0.0));
    if ((edit.changes & PLACE) != 0) motions[2 * edit.slot + range.side] = motion;
    if ((edit.changes & SETTLE) != 0) motions[2 * edit.slot + range.side].velocity.w = 1.0;
    if ((edit.changes & RENEW) != 0) poses[edit.slot] = Pose(motion.position, motion.orientation, motion.position, motion.orientation);
}
