#version 450
// Multiplies a picture by its alpha, so that filtering takes no colour from what is transparent.

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D picture;
layout(binding = 1, rgba16f) uniform writeonly image2D premultiplied;

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, imageSize(premultiplied)))) return;
    vec4 straight = texelFetch(picture, texel, 0);
    imageStore(premultiplied, texel, vec4(straight.rgb * straight.a, straight.a));
}
