#version 450
// The shockwave pass, for a depth image with one sample a pixel.
#include "distortion/shockwave.glsl"
