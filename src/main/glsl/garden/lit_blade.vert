#version 450
// Draws what blades.comp has worked out.
#include "include/grid.glsl"
#include "garden/light.glsl"
#include "garden/lit_vertex.glsl"
#include "garden/outline.glsl"

layout(binding = 9) readonly buffer Vertices { LitVertex vertices[]; };

layout(location = 0) out vec4 light;
layout(location = 1) out vec3 onLeaf; // half breadths from the midrib, the share of its length, and its cut

void main() {
    LitVertex vertex = vertices[gl_InstanceIndex * COPIES * VERTICES + gl_VertexIndex];
    vec4 stored = unpackUnorm4x8(vertex.light);
    light = vec4(BRIGHTEST * stored.rgb * stored.rgb, VIEWPOINT == CAMERA ? -stored.a : 1.0);
    int cut = int(bitfieldExtract(vertex.light, 24, 2));
    vec2 at = gridPoint();
    onLeaf = vec3((2.0 * at.x - 1.0) * uncutOutline(cut, at.y), at.y, cut);
    gl_Position = view.clipFromWorld * vec4(vertex.world, 1.0);
}
