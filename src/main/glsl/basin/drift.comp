#version 450
// Ends the way up at the finest level, and moves the surface by the rise that it finds. Metres and seconds.
#include "basin/ascend.glsl"
#include "basin/edges.glsl"

layout(constant_id = 1) const bool ABSORBS = false;
layout(binding = 5) uniform sampler2D detail;
layout(binding = 6) uniform sampler2D pressure;
layout(binding = 7, r32f) uniform image2D height;
layout(binding = 8, r32f) uniform writeonly image2D riseOut;
layout(binding = 9, r32f) uniform writeonly image2D settledOut;

layout(push_constant) uniform Drift {
    float seconds;
    bool pressed;
    bool settles;
    Band left;
    Band right;
    Band top;
    Band bottom;
} drift;

float lossAt(ivec2 cell) {
    ivec2 opposite = imageSize(height) - 1 - cell;
    return (cell.x < opposite.x ? bandLoss(drift.left, cell.x) : bandLoss(drift.right, opposite.x))
         + (cell.y < opposite.y ? bandLoss(drift.top, cell.y) : bandLoss(drift.bottom, opposite.y));
}

void main() {
    ivec2 block = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(2 * block, imageSize(height)))) return;
    vec4 rises = ascend(block) + texelFetch(detail, block, 0);

    [[unroll]] for (int i = 0; i < 4; i++) {
        ivec2 cell = 2 * block + ivec2(i & 1, i >> 1);
        if (all(lessThan(cell, imageSize(height)))) {
            bool wet = water[MIDDLE + BLOCK[i]] != 0.0;
            float before = imageLoad(height, cell).r;
            float change = drift.seconds * rises[i];
            if (ABSORBS) {
                // The trapezoidal rule, which is stable at any strength.
                float loss = lossAt(cell);
                float head = drift.pressed ? before + texelFetch(pressure, cell, 0).r : before;
                change = (change - 2.0 * loss * head) / (1.0 + loss);
            }
            vec4 after = vec4(wet ? before + change : 0.0);
            imageStore(height, cell, after);
            imageStore(riseOut, cell, vec4(wet ? rises[i] : 0.0));
            if (drift.settles) imageStore(settledOut, cell, after);
        }
    }
}
