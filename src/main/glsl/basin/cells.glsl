// A level's cells, a texel each: x = the share that is water, y and z = the open shares of the faces after it along
// x and y, w = depth in metres.

layout(binding = 0) uniform sampler2D cells;

// All round the grid is land.
vec4 cellAt(ivec2 cell) {
    ivec2 inside = clamp(cell, ivec2(0), textureSize(cells, 0) - 1);
    return inside == cell ? texelFetch(cells, inside, 0) : vec4(0.0);
}

// A block of 2 by 2 cells, row by row. Transposed, it is the block's water, faces along x, faces along y and depths.
mat4 blockAt(ivec2 first) {
    return mat4(cellAt(first), cellAt(first + ivec2(1, 0)), cellAt(first + ivec2(0, 1)), cellAt(first + 1));
}

// 1 for the fullest cell of a block and for those that open faces inside the block join to it. They make the parent,
// which therefore never spans a wall.
vec4 joinedCells(mat4 block) {
    vec4 water = transpose(block)[0];
    float most = max(max(water.x, water.y), max(water.z, water.w));
    int fullest = water.x == most ? 0 : water.y == most ? 1 : water.z == most ? 2 : 3;
    vec4 joined = vec4(equal(ivec4(0, 1, 2, 3), ivec4(fullest))) * sign(most);
    vec4 openX = sign(vec2(block[0].y, block[2].y)).xxyy, openY = sign(vec2(block[0].z, block[1].z)).xyxy;
    for (int i = 0; i < 2; i++) {
        joined = max(joined, openX * joined.yxwz);
        joined = max(joined, openY * joined.zwxy);
    }
    return max(joined, openX * joined.yxwz);
}
