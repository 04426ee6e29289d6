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
    if (gl_GlobalInvocationID.x >= range.count) return;
    int index = range.first + int(gl_GlobalInvocationID.x);
    Leaf leaf = leaves[index];
    float foot = footOf(leaf);
    int cut = cutOf(leaf);
    for (int rung = 0; rung <= ROWS; rung++) {
        vec2 exposure; // the same for both its ends
        for (int side = 0; side < 2; side++) {
            vec3 world, normal, tint;
            vec2 onLeaf;
            shapeLeaf(leaf, foot, cut, vec2(side, float(rung) / ROWS), world, normal, tint, onLeaf);
            if (side == 0) exposure = exposureAt(world);
            vec4 light = vertexRadiance(world, normal, tint, exposure);
            uint packed = packUnorm4x8(vec4(sqrt(light.rgb / BRIGHTEST), ambientShare(light)));
            vertices[index * VERTICES + 2 * rung + side] = LitVertex(world, bitfieldInsert(packed, cut, 24, 2));
        }
    }
}
