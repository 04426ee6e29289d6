#version 450
// Draws what blades.comp has worked out.
#include "include/grid.glsl"
#include "garden/light.glsl"
#include "garden/lit_vertex.glsl"

layout(binding = 9) readonly buffer Vertices { LitVertex vertices[]; };

layout(location = 0) out vec4 light;

void main() {
    LitVertex vertex = vertices[gl_InstanceIndex * COPIES * VERTICES + gl_VertexIndex];
    vec4 stored = unpackUnorm4x8(vertex.light);
    light = vec4(BRIGHTEST * stored.rgb * stored.rgb, VIEWPOINT == CAMERA ? -stored.a : 1.0);
    gl_Position = view.clipFromWorld * vec4(vertex.world, 1.0);
}
