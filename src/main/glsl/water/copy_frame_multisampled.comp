#version 450
// For a frame with several samples a pixel.
#define SAMPLER sampler2DMS
#include "water/copy_frame.glsl"
