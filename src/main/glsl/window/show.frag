#version 450
// Stretches the finished picture, which holds sRGB, over a swapchain image.

#include "include/srgb.glsl"

layout(constant_id = 0) const bool TARGET_ENCODES = false; // an sRGB swapchain, which must be given linear light

layout(location = 0) in vec2 inFrame;
layout(location = 0) out vec4 color;

layout(binding = 0) uniform sampler2D picture;

void main() {
    vec4 texel = textureLod(picture, inFrame, 0.0);
    vec3 encoded = texel.rgb * texel.a; // over black
    // Some compositors honour alpha whatever the swapchain asked for.
    color = vec4(TARGET_ENCODES ? linearFromSrgb(encoded) : encoded, 1.0);
}
