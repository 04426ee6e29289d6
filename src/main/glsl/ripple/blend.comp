#version 450
// Moves a map a share of the way toward another. It is bound twice, as a field is in field.glsl.

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D map;
layout(binding = 1) uniform sampler2D other;
layout(binding = 2) uniform writeonly image2D mapOut;

layout(push_constant) uniform BlendShare {
    float share;
};

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (all(lessThan(texel, textureSize(map, 0)))) imageStore(mapOut, texel, mix(texelFetch(map, texel, 0), texelFetch(other, texel, 0), share));
}
