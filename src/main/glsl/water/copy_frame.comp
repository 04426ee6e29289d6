#version 450
// For a frame with one sample a pixel.
#define SAMPLER sampler2D
#include "water/copy_frame.glsl"
