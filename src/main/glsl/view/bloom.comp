#version 450
// One step of bloom: a blur from one mip level to the next, down the chain and then back up it.

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D source;
layout(binding = 1, rgba16f) uniform image2D destination;

layout(push_constant) uniform BloomStep {
    float kept; // the share of the destination that stays: 0 on the way down
} bloom;

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, imageSize(destination)))) return;
    vec2 uv = (texel + 0.5) / imageSize(destination);
    vec2 reach = 0.8 / vec2(textureSize(source, 0));

    vec4 blurred = vec4(0.0);
    for (int i = 0; i < 4; i++) blurred += 0.25 * textureLod(source, uv + (2.0 * vec2(i & 1, i >> 1) - 1.0) * reach, 0.0);
    imageStore(destination, texel, bloom.kept > 0.0 ? mix(blurred, imageLoad(destination, texel), bloom.kept) : blurred);
}
