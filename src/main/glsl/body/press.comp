#version 450
// Adds each body's pressure head to the cells beneath it, in fixed point. A workgroup takes one part of one body.
#include "body/step.glsl"
#include "body/placed.glsl"
#include "body/column.glsl"

layout(binding = 4) uniform sampler2D heights;
layout(binding = 5) uniform sampler2D rises;
layout(binding = 6, r32ui) uniform uimage2D sums;

float leadingHeight(ivec2 cell) {
    return texelFetch(heights, cell, 0).r + dashpotSeconds() * texelFetch(rises, cell, 0).r;
}

void main() {
    Placed body = placed(slotOfPart());
    if (sub.settling && body.motion.velocity.w == 0.0) return;
    float coupling = COUPLING * nearSurface(body);
    Region region = regionOf(body, 1.5 * cellWidth(), 0);
    for (int index = firstCellOfPart(body); index < region.cells; index += cellStride(body)) {
        ivec2 cell = cellOf(region, index);
        float share = shareAt(cell);
        if (share == 0.0) continue;
        float here = leadingHeight(cell), head = here;
        for (int i = 0; i < 9; i++) {
            ivec2 offset = ivec2(i % 3, i / 3) - 1;
            head += blurWeight(cell, share, offset) * (leadingHeight(withinGrid(cell + offset)) - here);
        }
        vec2 xz = worldOfCell(cell);
        float pressure = coupling * columnAt(body, xz, head + headBeside(body, xz), coupling).immersed;
        if (pressure > 0.0) imageAtomicAdd(sums, cell, uint(min(pressure * unitsPerMetre() + 0.5, 1e9)));
    }
}
