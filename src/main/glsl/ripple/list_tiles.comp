#version 450
// Lists the tiles that a wave could reach before the next scan, and writes the dispatch that steps them. A workgroup
// takes one tile. If that is falling asleep, it is set to zero in every image, since no step will write it again.
#include "ripple/sleep.glsl"

layout(local_size_x = 32) in;
layout(binding = 1) writeonly buffer Awake { uint awake[]; };
layout(binding = 2) buffer Dispatch { uint groupsInTile, tiles, parts; } dispatch;
layout(binding = 3, rgba32f) uniform writeonly image2D now;
layout(binding = 4, rgba32f) uniform writeonly image2D before;
layout(binding = 5, rgba32f) uniform writeonly image2D spareNow;
layout(binding = 6, rgba32f) uniform writeonly image2D spareBefore;

layout(push_constant) uniform TileListing {
    ivec2 reach;      // in tiles
    uint enoughTiles; // to fill the GPU without cutting them into parts
} listing;

shared bool fallsAsleep;

bool nearDisturbedTile(ivec2 place) {
    ivec2 first = max(place - listing.reach, 0), last = min(place + listing.reach, sleep.tileCount - 1);
    uint disturbed = 0;
    for (int y = first.y; y <= last.y; y++) {
        for (int x = first.x; x <= last.x; x++) disturbed |= sleep.tiles[tileIndex(ivec2(x, y))].disturbed;
    }
    return disturbed != 0;
}

void main() {
    ivec2 place = ivec2(gl_WorkGroupID.xy);
    if (gl_LocalInvocationIndex == 0) {
        int tile = tileIndex(place);
        bool needed = nearDisturbedTile(place);
        fallsAsleep = !needed && sleep.tiles[tile].awake != 0;
        sleep.tiles[tile].awake = uint(needed);
        if (needed) {
            uint slot = atomicAdd(dispatch.tiles, 1);
            awake[slot] = tile;
            if (slot == listing.enoughTiles) dispatch.parts = 1;
        }
    }
    barrier();
    if (!fallsAsleep) return;

    for (int i = int(gl_LocalInvocationIndex); i < texelsInTile(); i += int(gl_WorkGroupSize.x)) {
        ivec2 texel = texelOf(place, i);
        if (any(greaterThanEqual(texel, imageSize(now)))) continue;
        imageStore(now, texel, vec4(0.0));
        imageStore(before, texel, vec4(0.0));
        imageStore(spareNow, texel, vec4(0.0));
        imageStore(spareBefore, texel, vec4(0.0));
    }
}
