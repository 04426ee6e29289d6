// Sums the waves into a displacement map. An invocation takes a block of 4 by 2 pixels, and so loads each wave once for
// all eight. A tile's side is a multiple of 16 pixels, so a block lies in one tile.
#include "distortion/displacement.glsl"

layout(local_size_x = 4, local_size_y = 8) in;
layout(binding = 3) uniform writeonly image2D displacements; // offset, and glow and clearDepth if it has four channels

const ivec2 BLOCK = ivec2(4, 2);
const int PIXELS = BLOCK.x * BLOCK.y;

#extension GL_EXT_control_flow_attributes : require
#define FOR_EACH_PIXEL [[unroll]] for (int i = 0; i < PIXELS; i++)

void main() {
    ivec2 corner = BLOCK * ivec2(gl_GlobalInvocationID.xy), size = ivec2(rings.framePixels);
    if (any(greaterThanEqual(corner, size))) return;

    ivec2 pixel[PIXELS];
    vec2 place[PIXELS];
    float depth[PIXELS];
    Displacement sum[PIXELS];
    FOR_EACH_PIXEL {
        pixel[i] = corner + ivec2(i % BLOCK.x, i / BLOCK.x);
        place[i] = inFrameHeights(pixel[i] + 0.5);
        depth[i] = ANCHORED ? depthAt(min(pixel[i], size - 1)) : 1.0;
        sum[i] = NO_DISPLACEMENT;
    }
    ivec2 tile = corner / rings.tilePixels;
    int firstWord = (tile.y * rings.tilesAcross + tile.x) * rings.wordsPerTile;
    for (int word = 0; word < rings.wordsPerTile; word++) {
        for (uint mask = masks[firstWord + word]; mask != 0;) {
            Wave wave = waves[32 * word + popBit(mask)];
            FOR_EACH_PIXEL addWave(sum[i], wave, place[i], depth[i]);
        }
    }
    FOR_EACH_PIXEL {
        if (all(lessThan(pixel[i], size))) imageStore(displacements, pixel[i], vec4(sum[i].offset, sum[i].glow, sum[i].clearDepth));
    }
}
