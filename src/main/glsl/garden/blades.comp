#version 450
// Bends and lights small leaves once a frame, for both the camera and the reflection to draw.
#include "include/grid_size.glsl"
#include "garden/light.glsl"
#include "garden/foliage.glsl"
#include "garden/leaf.glsl"
#include "garden/lit_vertex.glsl"

layout(local_size_x = 64) in;
layout(binding = 10) writeonly buffer Vertices { LitVertex vertices[]; };

layout(push_constant) uniform LeafRange {
    int first;
    int count;
} range;

void main() {
    int offset = int(gl_GlobalInvocationID.x);
    if (offset >= range.count * VERTICES) return;
    int vertex = range.first * VERTICES + offset;
    Leaf leaf = leaves[vertex / VERTICES];
    vec3 world;
    vec4 light = litBlade(leaf, cutOf(leaf), gridPointOf(vertex), world);
    uint packed = packUnorm4x8(vec4(sqrt(light.rgb / BRIGHTEST), ambientShare(light)));
    vertices[vertex] = LitVertex(world, bitfieldInsert(packed, cutOf(leaf), 24, 2));
}
