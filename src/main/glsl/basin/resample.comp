#version 450
// Stretches an R32F image of any size over the wet cells.
#include "include/shore.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D from;
layout(binding = 1) uniform sampler2D share;
layout(binding = 2, r32f) uniform writeonly image2D to;

layout(push_constant) uniform Resampling {
    float scale;
} resampling;

void main() {
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy), size = imageSize(to);
    if (any(greaterThanEqual(cell, size))) return;
    float value = size == textureSize(from, 0) ? texelFetch(from, cell, 0).r
                                               : shoreDistance(from, (vec2(cell) + 0.5) / vec2(size));
    imageStore(to, cell, vec4(resampling.scale * value * sign(texelFetch(share, cell, 0).r)));
}
