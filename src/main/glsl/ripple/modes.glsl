// The half-transformed field, between the passes of a physical tick: x = height, y = rise.

layout(constant_id = 4) const int GRID_WIDTH = 64;
layout(binding = 1) restrict buffer Modes { vec2 modes[]; };

// Stored in tiles of 4 by 4, each of four 2 by 2 quads. Rows and columns then both use whole memory sectors.
int modeIndex(int x, int y) {
    int tile = (y >> 2) * (GRID_WIDTH / 4) + (x >> 2);
    return tile * 16 + (y & 2) * 4 + (x & 2) * 2 + (y & 1) * 2 + (x & 1);
}
