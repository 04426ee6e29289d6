// The live shockwaves, and which of them cross each tile of the frame. Distances are in frame heights, so that rings are
// round in a frame of any shape.

struct Wave {
    vec2 at;          // from the top left corner
    float radius;     // speed * age
    float turns;      // phase_speed * age, wrapped, in whole turns
    float strength;   // already faded
    float crest;      // likewise
    float clearDepth; // an anchored wave leaves alone what is nearer than this,
    float fullDepth;  // and has its whole effect from this depth on
};

layout(binding = 0) readonly buffer Waves { Wave waves[]; };

// Tile by tile, row by row. Bit b of a tile's word w is set if the ring of wave 32 w + b crosses the tile.
layout(binding = 1) readonly buffer TileMasks { uint masks[]; };

layout(push_constant) uniform Rings {
    vec2 framePixels;
    float aspect;
    float width;
    float turns; // of ripple, in one frame height
    float fringe;
    int tilePixels;
    int tilesAcross;
    int wordsPerTile;
} rings;
