// What is known of each tile of the classic field. SleepingTiles.java explains the scheme.

struct Tile {
    uint disturbed; // it held a wave at the last scan, or a splat has landed on it since
    uint awake;
};

layout(binding = 0) buffer Sleep {
    ivec2 tileCells;
    ivec2 tileCount;
    Tile tiles[];
} sleep;

int tileIndex(ivec2 place) {
    return place.y * sleep.tileCount.x + place.x;
}

// The i-th texel of a tile, row by row.
ivec2 texelOf(ivec2 place, int i) {
    ivec2 texels = sleep.tileCells / ivec2(4, 1);
    return place * texels + ivec2(i % texels.x, i / texels.x);
}

int texelsInTile() {
    return sleep.tileCells.x / 4 * sleep.tileCells.y;
}
