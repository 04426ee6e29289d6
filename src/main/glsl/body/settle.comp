#version 450
// heights = keep * heights + gain * change, for finding the hollows that bodies at rest make and adding them to the water.

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0, r32f) uniform image2D heights;
layout(binding = 1) uniform sampler2D change;

layout(push_constant) uniform Relaxation {
    float keep;
    float gain;
} relaxation;

void main() {
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(cell, imageSize(heights)))) return;
    imageStore(heights, cell, relaxation.keep * imageLoad(heights, cell) + relaxation.gain * texelFetch(change, cell, 0));
}
