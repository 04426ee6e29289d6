#version 450
// Copies an image of the water to where it lies on a grid that has moved. What comes into view has `edge` times the
// value at the old grid's edge.

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D from;
layout(binding = 1) uniform writeonly image2D to;

layout(push_constant) uniform Shifting {
    int columns;
    int rows;
    float edge;
} shifting;

void main() {
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy), last = imageSize(to) - 1;
    if (any(greaterThan(cell, last))) return;
    ivec2 old = cell + ivec2(shifting.columns, shifting.rows), within = clamp(old, ivec2(0), last);
    imageStore(to, cell, texelFetch(from, within, 0) * (within == old ? 1.0 : shifting.edge));
}
