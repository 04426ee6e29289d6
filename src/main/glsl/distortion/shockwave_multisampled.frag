#version 450
// The shockwave pass, for a multisampled depth image. The nearest sample counts, so a near thing keeps its soft edge.

layout(constant_id = 1) const int SAMPLES = 4;

layout(binding = 2) uniform sampler2DMS depths;

float depthAt(ivec2 pixel) {
    float nearest = 1.0;
    for (int i = 0; i < SAMPLES; i++) nearest = min(nearest, texelFetch(depths, pixel, i).r);
    return nearest;
}

#include "distortion/bend.glsl"
