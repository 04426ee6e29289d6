#version 450
// Cuts the grid's cells, as cells.glsl has them, out of a bed that is fixed in the world.

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D depths;
layout(binding = 1, rgba32f) uniform writeonly image2D cells;

layout(push_constant) uniform BedOffset {
    int left; // cells from the bed's corner to the grid's
    int top;
    int cellsPerTexel;
    float outside;
} bed;

float depthAt(ivec2 cell) {
    if (any(greaterThanEqual(cell, imageSize(cells)))) return 0.0;
    ivec2 onBed = cell + ivec2(bed.left, bed.top), texel = max(onBed, 0) / bed.cellsPerTexel;
    bool inside = all(greaterThanEqual(onBed, ivec2(0))) && all(lessThan(texel, textureSize(depths, 0)));
    return inside ? texelFetch(depths, texel, 0).r : bed.outside;
}

void main() {
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(cell, imageSize(cells)))) return;
    float depth = depthAt(cell);
    imageStore(cells, cell, sign(depth) * vec4(1.0, sign(depthAt(cell + ivec2(1, 0))), sign(depthAt(cell + ivec2(0, 1))), depth));
}
