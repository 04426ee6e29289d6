#version 450
// Carries the heights and the potential along one axis, as a current does, by at most a cell. Open water takes a
// quintic through six cells, which loses 0.4% of a wave of eight cells for each cell that it goes. Near a wall it is
// the mean of two, and nothing passes through.
#extension GL_EXT_control_flow_attributes : require
#include "basin/cells.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 1) uniform sampler2D height;
layout(binding = 2) uniform sampler2D potential;
layout(binding = 3, r32f) uniform writeonly image2D heightOut;
layout(binding = 4, r32f) uniform writeonly image2D potentialOut;

layout(push_constant) uniform Carrying {
    int axis;
    float distance; // cells, from -1 to 1
} carrying;

void main() {
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy), last = imageSize(heightOut) - 1;
    if (any(greaterThan(cell, last))) return;
    ivec2 upstream = ivec2(1 - carrying.axis, carrying.axis) * (carrying.distance > 0.0 ? -1 : 1);
    float t = abs(carrying.distance);

    vec2 values[6], quintic = vec2(0.0);
    float faces[6];
    bool open = true;
    [[unroll]] for (int i = 0; i < 6; i++) {
        ivec2 at = cell + (i - 2) * upstream, within = clamp(at, ivec2(0), last);
        values[i] = vec2(texelFetch(height, within, 0).r, texelFetch(potential, within, 0).r);
        faces[i] = cellAt(min(at, at + upstream))[1 + carrying.axis];
        open = open && (i == 5 || faces[i] == 1.0);
        float weight = 1.0;
        [[unroll]] for (int j = 0; j < 6; j++) weight *= j == i ? 1.0 : (t - float(j - 2)) / float(i - j);
        quintic += weight * values[i];
    }
    vec2 result = open ? quintic : mix(values[2], values[3], t * faces[2]);
    // Still water comes in over the grid's edge.
    if (clamp(cell + upstream, ivec2(0), last) == cell) result.x *= 1.0 - t;
    imageStore(heightOut, cell, vec4(result.x));
    imageStore(potentialOut, cell, vec4(result.y));
}
