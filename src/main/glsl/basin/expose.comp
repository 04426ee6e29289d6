#version 450
// Copies the finest cells to the images that others read, and dries what has become land.
#include "basin/cells.glsl"
#include "basin/region.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 1, r32f) uniform writeonly image2D share;
layout(binding = 2, r32f) uniform writeonly image2D depth;
layout(binding = 3, r32f) uniform writeonly image2D height;

layout(push_constant) uniform Parents { Region region; };

void main() {
    ivec2 at;
    if (!locate(region, at)) return;
    vec4 cell = cellAt(at);
    imageStore(share, at, vec4(cell.x));
    imageStore(depth, at, vec4(cell.w));
    if (cell.x == 0.0) imageStore(height, at, vec4(0.0));
}
