#version 450
// Shades the water pixel by pixel, or looks up what shade.comp has worked out.

layout(location = 0) in vec3 world;
layout(location = 1) in float mappedDepth;
layout(location = 0) out vec4 color;

#define pixel gl_FragCoord.xy
#include "water/shading.glsl"

vec4 gradient(vec2 value) {
    return vec4(dFdx(value), dFdy(value));
}

vec4 filtered(sampler2D map, vec2 uv) {
    return texture(map, uv);
}

layout(binding = 16) uniform sampler2D shaded;

void main() {
    color = PRESHADED ? texelFetch(shaded, ivec2(pixel), 0) : shade();
}
