#version 450
// Adds up the water in a fixed order: first a workgroup for each set of rows, then one workgroup over their results.
#include "basin/totals.glsl"

const int LANES = 128;
layout(local_size_x = LANES) in;
layout(constant_id = 0) const bool FINAL = false;

layout(binding = 0) uniform sampler2D share;
layout(binding = 1) uniform sampler2D height;
layout(binding = 2) uniform sampler2D potential;
layout(binding = 3) uniform sampler2D rise;
layout(binding = 4) readonly buffer Parts { Totals parts[]; };
layout(binding = 5) writeonly buffer Results { Totals results[]; };

shared Totals lanes[LANES];

Totals ofRows(int lane) {
    Totals sum = NOTHING;
    ivec2 size = textureSize(share, 0);
    for (int y = int(gl_WorkGroupID.x); y < size.y; y += LANES) {
        for (int x = lane; x < size.x; x += LANES) {
            float water = texelFetch(share, ivec2(x, y), 0).r, metres = texelFetch(height, ivec2(x, y), 0).r;
            Totals cell = Totals(water, water * metres, water * texelFetch(potential, ivec2(x, y), 0).r,
                                 metres, metres, abs(texelFetch(rise, ivec2(x, y), 0).r));
            if (water > 0.0) sum = combine(sum, cell);
        }
    }
    return sum;
}

void main() {
    int lane = int(gl_LocalInvocationID.x);
    lanes[lane] = FINAL ? parts[lane] : ofRows(lane);
    barrier();
    if (lane != 0) return;
    Totals sum = NOTHING;
    for (int i = 0; i < LANES; i++) sum = combine(sum, lanes[i]);
    results[gl_WorkGroupID.x] = sum;
}
