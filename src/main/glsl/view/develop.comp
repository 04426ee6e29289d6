#version 450
// Turns linear light into the finished picture. This is the one place where sRGB is encoded: later passes move
// encoded values between UNORM images.
#include "include/srgb.glsl"

layout(local_size_x = 16, local_size_y = 8) in;

layout(binding = 0) uniform sampler2D light;
layout(binding = 1, rgba8) uniform writeonly image2D picture;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(pixel, imageSize(picture)))) return;
    imageStore(picture, pixel, vec4(srgbFromLinear(texelFetch(light, pixel, 0).rgb), 1.0));
}
