#version 450
// Copies a field to another grid or packing, stretched over the same water. The Catmull-Rom filter amplifies no
// wavelength. It is widened when shrinking, so that waves too short for the new grid vanish and do not alias.
#include "ripple/cells.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D source;
layout(binding = 1) uniform sampler2D mask; // laid out like the destination
layout(binding = 2) uniform writeonly image2D destination;

layout(push_constant) uniform Resampling {
    ivec2 sourceCells;
    ivec2 cells;
    int sourceCellsPerTexel;
    int cellsPerTexel;
    bool masked;
} grids;

const float WIDEST_FILTER = 16.0; // in source cells; bounds the work of one invocation

float catmullRom(float x) {
    x = abs(x);
    return x < 1.0 ? (1.5 * x - 2.5) * x * x + 1.0 : x < 2.0 ? ((2.5 - 0.5 * x) * x - 4.0) * x + 2.0 : 0.0;
}

// Beyond an edge lies the field's mirror image.
float sourceAt(ivec2 cell) {
    cell = max(cell, -1 - cell);
    cell = max(min(cell, 2 * grids.sourceCells - 1 - cell), 0);
    return cellAt(source, cell, grids.sourceCellsPerTexel);
}

float resampled(ivec2 cell) {
    if (grids.cells == grids.sourceCells) return sourceAt(cell);

    vec2 scale = vec2(grids.sourceCells) / grids.cells;
    vec2 centre = (cell + 0.5) * scale - 0.5;
    vec2 width = clamp(scale, 1.0, WIDEST_FILTER);
    ivec2 first = ivec2(ceil(centre - 2.0 * width)), last = ivec2(floor(centre + 2.0 * width));
    float sum = 0.0, weights = 0.0;
    for (int y = first.y; y <= last.y; y++) {
        for (int x = first.x; x <= last.x; x++) {
            float weight = catmullRom((x - centre.x) / width.x) * catmullRom((y - centre.y) / width.y);
            sum += weight * sourceAt(ivec2(x, y));
            weights += weight;
        }
    }
    return sum / weights;
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, imageSize(destination)))) return;
    vec4 values = vec4(0.0);
    for (int i = 0; i < grids.cellsPerTexel; i++) values[i] = resampled(ivec2(texel.x * grids.cellsPerTexel + i, texel.y));
    imageStore(destination, texel, grids.masked ? values * sign(texelFetch(mask, texel, 0)) : values);
}
