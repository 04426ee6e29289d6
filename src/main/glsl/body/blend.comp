#version 450
// Poses a share of the way from one set toward another, to close a loop.
#include "body/pose.glsl"

layout(local_size_x = 64) in;
layout(binding = 0) readonly buffer Own { Pose own[]; };
layout(binding = 1) readonly buffer Others { Pose others[]; };
layout(binding = 2) writeonly buffer Blended { Pose blended[]; };

layout(push_constant) uniform PoseShare {
    float share;
    uint count;
};

vec4 turned(vec4 from, vec4 to) {
    return normalize(mix(from, dot(from, to) < 0.0 ? -to : to, share));
}

void main() {
    uint index = gl_GlobalInvocationID.x;
    if (index >= count) return;
    Pose a = own[index], b = others[index];
    blended[index] = Pose(mix(a.position, b.position, share), turned(a.orientation, b.orientation),
                          mix(a.positionBefore, b.positionBefore, share), turned(a.orientationBefore, b.orientationBefore));
}
