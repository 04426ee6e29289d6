#version 450
// The displacement map, for a multisampled depth image.
#define MULTISAMPLED
#include "distortion/displace.glsl"
