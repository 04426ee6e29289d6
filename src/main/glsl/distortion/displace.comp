#version 450
// The displacement map, for a depth image with one sample a pixel.
#include "distortion/displace.glsl"
