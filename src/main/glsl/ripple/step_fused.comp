#version 450
#extension GL_EXT_control_flow_attributes : require
#extension GL_KHR_shader_subgroup_basic : require
#extension GL_KHR_shader_subgroup_shuffle_relative : require
// STEPS steps of the classic solver for one trip through memory. Four cells a texel.
//
// A workgroup is one subgroup, of any size, and walks down a strip of the grid with a texel in each lane. Every time
// level keeps its last two rows in registers. Loading row y lets level 1 work out row y - 1, which lets level 2 work
// out row y - 2, and so on, until row y - STEPS leaves the last level and is stored. Left and right neighbours come
// from the next lanes. Wrong values creep in from the strip's border by a cell a step, so a halo of STEPS cells is
// computed and thrown away.
//
// A grid with reflecting edges behaves as a window on an endless mirrored one. So the halo is loaded mirrored, and
// the inner loop has no edge case.
#include "ripple/rule.glsl"
#include "ripple/tiles.glsl"

layout(local_size_x_id = 5) in;
layout(constant_id = 6) const int STEPS = 2;
layout(constant_id = 7) const int BATCH = 4; // rows that are loaded together, and stored together

layout(binding = 1) uniform sampler2D now;
layout(binding = 2) uniform sampler2D before;
layout(binding = 3) uniform sampler2D mask;
layout(binding = 4, rgba32f) uniform restrict writeonly image2D nowOut;
layout(binding = 5, rgba32f) uniform restrict writeonly image2D beforeOut;

layout(push_constant) uniform WaveStep {
    float damping;
} wave;

const bool RAGGED = WIDTH % 4 != 0; // the right-hand mirror then falls inside a texel

ivec4 columns; // the cells that this lane reads, after mirroring

// The offset is a whole number of periods that keeps the remainder's argument positive.
int mirror(int index, int count) {
    int folded = int(uint(index + 2 * count * 32) % uint(2 * count));
    return min(folded, 2 * count - 1 - folded);
}

vec4 fetch(sampler2D field, int y) {
    if (!RAGGED) return texelFetch(field, ivec2(columns.x / 4, y), 0);
    vec4 cells;
    [[unroll]] for (int i = 0; i < 4; i++) cells[i] = texelFetch(field, ivec2(columns[i] / 4, y), 0)[columns[i] % 4];
    return cells;
}

// Apart from fetch(), so that nothing waits for a load until its row is due.
vec4 orient(vec4 texel) {
    return !RAGGED && columns.x > columns.w ? texel.wzyx : texel;
}

vec4 sidesOf(vec4 row) {
    precise vec4 sides = vec4(subgroupShuffleUp(row.w, 1), row.xyz) + vec4(row.yzw, subgroupShuffleDown(row.x, 1));
    return sides;
}

vec4 above[STEPS], middle[STEPS], levelMask[STEPS];

// Feeds a row of `now` to the first level, with the row above it of `before` and `mask`. What comes back is the row
// STEPS higher up, STEPS steps later.
void advance(inout vec4 below, inout vec4 older, vec4 rowMask) {
    [[unroll]] for (int level = 0; level < STEPS; level++) {
        vec4 sides = sidesOf(middle[level]);
        precise vec4 ends = above[level] + below;
        vec4 next = MASKED ? nextHeights(sides, ends, older, wave.damping, rowMask)
                           : nextHeights(sides, ends, older, wave.damping);
        older = above[level];
        above[level] = middle[level];
        middle[level] = below;
        below = next;
        vec4 passedDown = levelMask[level];
        levelMask[level] = rowMask;
        rowMask = passedDown;
    }
    older = above[STEPS - 1];
}

vec4 nowAhead[BATCH], beforeAhead[BATCH], maskAhead[BATCH];

void load(int first) {
    [[unroll]] for (int i = 0; i < BATCH; i++) {
        nowAhead[i] = fetch(now, mirror(first + i, HEIGHT));
        beforeAhead[i] = fetch(before, mirror(first + i - 1, HEIGHT));
        maskAhead[i] = MASKED ? fetch(mask, mirror(first + i - 1, HEIGHT)) : vec4(1.0);
    }
}

void main() {
    ivec2 corner = tileCorner();
    int haloLanes = (int(gl_WorkGroupSize.x) - TILE_WIDTH / 4) / 2;
    int inTile = int(gl_SubgroupInvocationID) - haloLanes;
    int x = corner.x + inTile;
    bool stores = inTile >= 0 && inTile < TILE_WIDTH / 4 && 4 * x < WIDTH;
    // A tile is one strip, or several shorter ones if too few are awake to fill the GPU.
    int top = corner.y + int(TILE_HEIGHT * gl_WorkGroupID.z / gl_NumWorkGroups.z);
    int bottom = min(corner.y + int(TILE_HEIGHT * (gl_WorkGroupID.z + 1) / gl_NumWorkGroups.z), HEIGHT);
    [[unroll]] for (int i = 0; i < 4; i++) columns[i] = mirror(4 * x + i, WIDTH);
    [[unroll]] for (int level = 0; level < STEPS; level++) above[level] = middle[level] = levelMask[level] = vec4(0.0);

    load(top - STEPS);
    for (int first = top - STEPS; first < bottom + STEPS; first += BATCH) {
        vec4 nowRows[BATCH], beforeRows[BATCH], maskRows[BATCH];
        [[unroll]] for (int i = 0; i < BATCH; i++) {
            nowRows[i] = orient(nowAhead[i]);
            beforeRows[i] = orient(beforeAhead[i]);
            maskRows[i] = orient(maskAhead[i]);
        }
        load(first + BATCH); // in flight during the arithmetic
        [[unroll]] for (int i = 0; i < BATCH; i++) advance(nowRows[i], beforeRows[i], maskRows[i]);

        [[unroll]] for (int i = 0; i < BATCH; i++) {
            ivec2 texel = ivec2(x, first + i - STEPS);
            if (stores && texel.y >= top && texel.y < bottom) {
                imageStore(nowOut, texel, nowRows[i]);
                imageStore(beforeOut, texel, beforeRows[i]);
            }
        }
    }
}
