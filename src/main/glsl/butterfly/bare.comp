#version 450
// Saves where the classic mesh's vertices fall, for the benchmark's bare draw.
#include "butterfly/flap.glsl"
const vec3 MESH[5] = vec3[](vec3(0), vec3(-0.1, 0, -0.1), vec3(-0.1, 0, 0.1), vec3(0.1, 0, -0.1), vec3(0.1, 0, 0.1));

layout(local_size_x = 128) in;
layout(binding = 2) writeonly buffer Corners { vec4 corners[]; };

void main() {
    uint index = gl_GlobalInvocationID.x;
    if (index >= flock.length()) return;
    for (int vertex = 0; vertex < 5; vertex++) {
        vec3 point = MESH[vertex], normal;
        vec3 world = flapped(flock[index], sign(point.x), vec2(abs(point.x), point.z), normal);
        corners[5 * index + vertex] = view.clipFromWorld * vec4(world, 1.0);
    }
}
