// The tuned kernels work on tiles: workgroup y picks one from the list of those that are awake.

layout(constant_id = 0) const bool MASKED = false;
layout(constant_id = 1) const int WIDTH = 4; // cells
layout(constant_id = 2) const int HEIGHT = 4;
layout(constant_id = 3) const int TILE_WIDTH = 4;
layout(constant_id = 4) const int TILE_HEIGHT = 4;

layout(binding = 0) readonly buffer Awake { uint awake[]; };

const int TILES_ACROSS = (WIDTH + TILE_WIDTH - 1) / TILE_WIDTH;
const int TILES = TILES_ACROSS * ((HEIGHT + TILE_HEIGHT - 1) / TILE_HEIGHT);

// In texels of four cells. When all tiles are awake the list is not read, so that nothing waits for it.
ivec2 tileCorner() {
    uint tile = gl_WorkGroupID.y;
    if (gl_NumWorkGroups.y != TILES) tile = awake[tile];
    return ivec2(tile % TILES_ACROSS, tile / TILES_ACROSS) * ivec2(TILE_WIDTH / 4, TILE_HEIGHT);
}
