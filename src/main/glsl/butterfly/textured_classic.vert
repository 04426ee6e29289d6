#version 450
// The user's picture on the classic particles, flapping as the classic mesh does.
#include "butterfly/flap.glsl"
#include "butterfly/textured_mesh.glsl"

layout(location = 0) out vec2 uv;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec3 toEye;

void main() {
    // The hinge lies a hair off the body's axis, so that it takes its own wing's normal.
    vec2 point = 0.1 * meshPoint();
    vec3 world = flapped(flock[gl_InstanceIndex], vec3(meshSide() * max(point.x, 1e-9), 0.0, point.y), normal);
    uv = meshUv();
    toEye = view.eye.xyz - world;
    gl_Position = view.clipFromWorld * vec4(world, 1.0);
}
