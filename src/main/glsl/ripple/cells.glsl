// Reads a height field of either packing: one cell a texel, or four across.

float cellAt(sampler2D field, ivec2 cell, int cellsPerTexel) {
    return texelFetch(field, ivec2(cell.x / cellsPerTexel, cell.y), 0)[cell.x % cellsPerTexel];
}
