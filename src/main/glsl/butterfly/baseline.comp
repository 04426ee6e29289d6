#version 450
// Saves where the classic mesh's vertices fall, for the benchmark's baseline.
#include "butterfly/flap.glsl"

layout(local_size_x = 128) in;
layout(constant_id = 0) const uint COUNT = 0;
layout(binding = 2) writeonly buffer Corners { vec4 corners[]; };

void main() {
    uint index = gl_GlobalInvocationID.x;
    if (index >= COUNT) return;
    for (int vertex = 0; vertex < 5; vertex++) {
        vec3 normal;
        vec3 world = flapped(flock[index], MESH[vertex], normal);
        corners[5 * index + vertex] = view.clipFromWorld * vec4(world, 1.0);
    }
}
