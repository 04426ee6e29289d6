#version 450
// Makes the cells of the next coarser level.
#include "basin/cells.glsl"
#include "basin/region.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 1, rgba32f) uniform writeonly image2D parents;

layout(push_constant) uniform Parents { Region region; };

void main() {
    ivec2 parent;
    if (!locate(region, parent)) return;
    mat4 block = blockAt(2 * parent), children = transpose(block);
    vec4 joined = joinedCells(block);
    vec4 right = joinedCells(blockAt(2 * parent + ivec2(2, 0)));
    vec4 below = joinedCells(blockAt(2 * parent + ivec2(0, 2)));

    float water = dot(joined, children[0]);
    float openX = dot(joined.yw * right.xz, children[1].yw);
    float openY = dot(joined.zw * below.xy, children[2].zw);
    float depth = dot(joined * children[0], children[3]) / max(water, 1e-9);
    imageStore(parents, parent, vec4(water / 4.0, openX / 2.0, openY / 2.0, depth));
}
