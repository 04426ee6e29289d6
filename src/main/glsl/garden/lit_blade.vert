#version 450
// Draws what blades.comp has worked out.
#include "include/grid.glsl"
#include "garden/light.glsl"
#include "garden/lit_vertex.glsl"

layout(binding = 8) readonly buffer Vertices { LitVertex vertices[]; };

layout(location = 0) out vec3 light;

void main() {
    LitVertex vertex = vertices[gl_InstanceIndex * COPIES * VERTICES + gl_VertexIndex];
    vec3 root = unpackUnorm4x8(vertex.light).rgb;
    light = BRIGHTEST * root * root;
    gl_Position = view.clipFromWorld * vec4(vertex.world, 1.0);
}
