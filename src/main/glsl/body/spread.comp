#version 450
// Blurs the summed pressure heads around each body, into metres. Where two bodies share a cell, both write one value.
#include "body/step.glsl"
#include "body/placed.glsl"

layout(binding = 4) uniform usampler2D sums;
layout(binding = 5, r32f) uniform writeonly image2D pressures;

void main() {
    Placed body = placed(slotOfPart());
    Region region = regionOf(body, 2.5 * cellWidth(), 0);
    for (int index = firstCellOfPart(body); index < region.cells; index += cellStride(body)) {
        ivec2 cell = cellOf(region, index);
        float share = shareAt(cell);
        if (share == 0.0) continue;
        float here = float(texelFetch(sums, cell, 0).r), units = here;
        for (int i = 0; i < 9; i++) {
            ivec2 offset = ivec2(i % 3, i / 3) - 1;
            units += blurWeight(cell, share, offset) * (float(texelFetch(sums, withinGrid(cell + offset), 0).r) - here);
        }
        imageStore(pressures, cell, vec4(units / unitsPerMetre()));
    }
}
