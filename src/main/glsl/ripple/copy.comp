#version 450
// Copies an image: the second half of the copy-back scheme, and the benchmark's measure of bandwidth.

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D source;
layout(binding = 1) uniform writeonly image2D destination;

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, imageSize(destination)))) return;
    imageStore(destination, texel, texelFetch(source, texel, 0));
}
