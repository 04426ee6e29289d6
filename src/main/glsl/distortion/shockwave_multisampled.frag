#version 450
// The shockwave pass, for a multisampled depth image.
#define MULTISAMPLED
#include "distortion/shockwave.glsl"
