#version 450
// Bodies of one shape, between their last two poses.
#include "include/view.glsl"
#include "body/pose.glsl"
#include "body/look.glsl"

struct Corner {
    vec4 position; // in the body's box, from -1 to 1
    vec4 normal;
};

struct BodyInstance {
    vec4 halfSize;
    vec4 boxCentre; // w = its place among the poses
    vec4 color;     // w = the height of its waterline when upright, in its box
};

layout(binding = 1) readonly buffer Poses { Pose poses[]; };
layout(binding = 2) readonly buffer Instances { BodyInstance instances[]; };
layout(binding = 3) readonly buffer Corners { Corner corners[]; };

layout(location = 0) out vec3 world;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec3 inBox;
layout(location = 3) flat out vec4 halfSize; // w = the height of the water
layout(location = 4) flat out vec4 paint;

void main() {
    BodyInstance instance = instances[look.first + gl_InstanceIndex];
    Pose pose = poses[int(instance.boxCentre.w)];
    mat4x3 placement = worldFromBody(pose, look.blend);
    inBox = corners[gl_VertexIndex].position.xyz;
    world = placement * vec4(instance.boxCentre.xyz + inBox * instance.halfSize.xyz, 1.0);
    normal = mat3(placement) * normalize(corners[gl_VertexIndex].normal.xyz / instance.halfSize.xyz);
    halfSize = vec4(instance.halfSize.xyz, mix(pose.positionBefore.w, pose.position.w, look.blend));
    paint = instance.color;
    gl_Position = view.clipFromWorld * vec4(world, 1.0);
}
