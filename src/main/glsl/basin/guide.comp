#version 450
// Absorbs along an edge that a plane wave runs beside. It damps only what varies across the band, so the plane wave
// passes untouched. An invocation takes one line of cells from the edge inward, after drift.comp has moved them.
#include "basin/edges.glsl"

layout(local_size_x = 32) in;
layout(binding = 0) uniform sampler2D cells;
layout(binding = 1) uniform sampler2D rise;
layout(binding = 2) uniform sampler2D pressure;
layout(binding = 3, r32f) uniform image2D height;
layout(binding = 4, r32f) uniform writeonly image2D settledOut;

layout(push_constant) uniform Guide {
    int edge; // left, right, top, bottom
    float seconds;
    bool pressed;
    Band band;
} guide;

ivec2 cellAt(int inward) {
    int axis = guide.edge / 2;
    ivec2 cell = ivec2(gl_GlobalInvocationID.x);
    cell[axis] = guide.edge % 2 == 0 ? inward : imageSize(height)[axis] - 1 - inward;
    return cell;
}

// The head before the sub-step plus the head after it, had there been no loss.
float twiceHead(ivec2 cell) {
    float head = imageLoad(height, cell).r + (guide.pressed ? texelFetch(pressure, cell, 0).r : 0.0);
    return 2.0 * head - guide.seconds * texelFetch(rise, cell, 0).r;
}

float pull(int inward) {
    float loss = bandLoss(guide.band, inward);
    return loss / (1.0 + loss);
}

bool joinsNext(int inward) {
    return texelFetch(cells, min(cellAt(inward), cellAt(inward + 1)), 0)[1 + guide.edge / 2] > 0.0;
}

void main() {
    if (any(greaterThanEqual(cellAt(0), imageSize(height)))) return;
    int width = int(ceil(guide.band.cells)), start = 0;
    vec2 total = vec2(0.0);
    for (int inward = 0; inward < width; inward++) {
        total += texelFetch(cells, cellAt(inward), 0).x * pull(inward) * vec2(twiceHead(cellAt(inward)), 1.0);
        if (inward + 1 < width && joinsNext(inward)) continue;

        // A run of joined cells ends here. Each has a mean of its own, so nothing crosses a wall.
        for (int i = start; i <= inward && total.y > 0.0; i++) {
            ivec2 cell = cellAt(i);
            vec4 after = vec4(imageLoad(height, cell).r - pull(i) * (twiceHead(cell) - total.x / total.y));
            imageStore(height, cell, after);
            imageStore(settledOut, cell, after);
        }
        start = inward + 1;
        total = vec2(0.0);
    }
}
