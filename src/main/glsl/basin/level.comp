#version 450
// Raises or lowers all the water alike, to give back the volume of the waves that obstacles covered or uncovered.
#include "basin/totals.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D share;
layout(binding = 1) readonly buffer Before { Totals before; };
layout(binding = 2) readonly buffer After { Totals after; };
layout(binding = 3, r32f) uniform image2D height;

void main() {
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(cell, imageSize(height))) || texelFetch(share, cell, 0).r == 0.0) return;
    imageStore(height, cell, imageLoad(height, cell) + (before.volume - after.volume) / after.water);
}
