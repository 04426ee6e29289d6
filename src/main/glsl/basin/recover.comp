#version 450
// One round of the search for the potential that gives a wanted rise. The error of each wave follows Fejér's kernel,
// which is never negative, so no wave overshoots and the search cannot add energy.

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D wanted;
layout(binding = 1) uniform sampler2D rise;
layout(binding = 2) uniform sampler2D current;
layout(binding = 3, r32f) uniform image2D previous; // becomes the next

layout(push_constant) uniform Recovery {
    float ofCurrent;
    float ofPrevious;
    float ofMissing; // metres
} recovery;

void main() {
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(cell, imageSize(previous)))) return;
    float now = texelFetch(current, cell, 0).r, before = imageLoad(previous, cell).r;
    float missing = texelFetch(wanted, cell, 0).r - texelFetch(rise, cell, 0).r;
    float next = recovery.ofCurrent * now + recovery.ofPrevious * before + recovery.ofMissing * missing;
    imageStore(previous, cell, vec4(next));
}
