#version 450
// Reads the vertices of mesh/Model.java.
#include "body/pose.glsl"
#include "level/model.glsl"

layout(binding = 1) readonly buffer Vertices { float vertices[]; };
layout(binding = 2) readonly buffer Poses { Pose poses[]; };

layout(location = 0) out vec3 world;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec2 uv;
layout(location = 3) out vec4 tint;

void main() {
    int first = 9 * gl_VertexIndex;
    world = vec3(vertices[first], vertices[first + 1], vertices[first + 2]) * part.scale.xyz + part.offset.xyz;
    normal = vec3(vertices[first + 3], vertices[first + 4], vertices[first + 5]) / part.scale.xyz;
    uv = vec2(vertices[first + 6], vertices[first + 7]);
    vec4 stored = unpackUnorm4x8(floatBitsToUint(vertices[first + 8]));
    tint = part.color * vec4(stored.rgb * stored.rgb, stored.a * 255.0 / 126.0);
    if (part.pose >= 0) {
        mat4x3 placement = worldFromBody(poses[part.pose], part.blend);
        world = placement * vec4(world, 1.0);
        normal = mat3(placement) * normal;
    }
    gl_Position = view.clipFromWorld * vec4(world, 1.0);
}
