#version 450
// The shockwave pass, for a depth image with one sample a pixel.

layout(binding = 2) uniform sampler2D depths;

float depthAt(ivec2 pixel) {
    return texelFetch(depths, pixel, 0).r;
}

#include "distortion/bend.glsl"
