#version 450
// One step of bloom: a blur from one mip level to the next, down one chain and then up another.

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D source;
layout(binding = 1) uniform sampler2D downsampled; // of the destination's size; read only on the way up
layout(binding = 2, rgba16f) uniform writeonly image2D destination;

layout(push_constant) uniform BloomStep {
    float kept; // the share of `downsampled` in the result: 0 on the way down
} bloom;

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, imageSize(destination)))) return;
    vec2 uv = (texel + 0.5) / imageSize(destination);
    vec2 reach = 0.8 / vec2(textureSize(source, 0));

    vec4 blurred = vec4(0.0);
    for (int i = 0; i < 4; i++) blurred += 0.25 * textureLod(source, uv + (2.0 * vec2(i & 1, i >> 1) - 1.0) * reach, 0.0);
    imageStore(destination, texel, bloom.kept > 0.0 ? mix(blurred, texelFetch(downsampled, texel, 0), bloom.kept) : blurred);
}
