#version 450
// Makes one mip level from the one above it. A bilinear sample between four texels is their mean.

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D larger;
layout(binding = 1) uniform writeonly image2D smaller;

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, imageSize(smaller)))) return;
    imageStore(smaller, texel, textureLod(larger, (texel + 0.5) / imageSize(smaller), 0.0));
}
