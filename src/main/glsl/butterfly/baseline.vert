#version 450
// The least that a vertex shader can do.

layout(binding = 0) readonly buffer Corners { vec4 corners[]; };
layout(location = 0) out vec3 color;

void main() {
    gl_Position = corners[5 * gl_InstanceIndex + gl_VertexIndex];
    color = vec3(1.0);
}
