#version 450
// Turns a level's cells into the images that every sub-step reads, a block of 2 by 2 to a texel. It runs twice, since
// a device need bind no more than four storage images.
#extension GL_EXT_control_flow_attributes : require
#include "basin/cells.glsl"
#include "basin/region.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(constant_id = 0) const bool WEIGHTS = false;

// For each depth: the weight of the detail, then each level's weights along x and y.
layout(binding = 1) readonly buffer Table { vec2 table[]; };
layout(binding = 2, rgba16f) uniform writeonly image2D first;  // water;   or weight along x
layout(binding = 3, rgba16f) uniform writeonly image2D second; // pass x;  or weight along y
layout(binding = 4, rgba16f) uniform writeonly image2D third;  // pass y;  or twist
layout(binding = 5, rgba16f) uniform writeonly image2D fourth; // weight of displaced water; or of the detail

layout(push_constant) uniform Packing {
    Region region;
    int level;
    int columns;
    int rows;
    float shallowest;    // metres, of the first row
    float rowsPerOctave;
} packing;

// As in PlaneWave.java.
const float TWIST = 0.25;
// The least half float that no device flushes to zero.
const float LEAST_WATER = 6.2e-5;

vec2 weightsAt(float depth, int column) {
    float row = log2(max(depth / packing.shallowest, 1.0)) * packing.rowsPerOctave;
    int low = min(int(row), packing.rows - 2);
    float lowDepth = packing.shallowest * exp2(low / packing.rowsPerOctave);
    float along = clamp((depth / lowDepth - 1.0) / (exp2(1.0 / packing.rowsPerOctave) - 1.0), 0.0, 1.0);
    vec2 weights = mix(table[low * packing.columns + column], table[(low + 1) * packing.columns + column], along);
    return weights * min(depth / packing.shallowest, 1.0);
}

// The share of the difference that a blur passes through the face after a cell: a quarter in open water. The
// Laplacians use the same shares, so that the errors of the two cancel along a shore.
float passOf(ivec2 at, int axis) {
    ivec2 along = ivec2(1 - axis, axis);
    vec4 cell = cellAt(at), next = cellAt(at + along);
    float open = cell[1 + axis];
    vec2 water = vec2(cell.x, next.x), farFaces = vec2(cellAt(at - along)[1 + axis], next[1 + axis]);
    if (open == 0.0) return 0.0;

    // The middles of partly dry cells lie closer together, but a cell must not give more than it has. On the finest
    // level it gives at most half, so that no sliver is stiffer than open water and shortens the sub-step.
    vec2 reach = water / max(max(farFaces, open), water);
    vec2 most = water / (packing.level == 0 ? vec2(2.0) : 1.0 + water) * open / (open + farFaces);
    return min(open / (2.0 * (reach.x + reach.y)), min(most.x, most.y));
}

float faceWeight(ivec2 at, int axis) {
    float depth = 0.5 * (cellAt(at).w + cellAt(at + ivec2(1 - axis, axis)).w);
    return 4.0 * passOf(at, axis) * weightsAt(depth, 1 + packing.level)[axis];
}

vec4 weightsOf(ivec2 at) {
    float x = faceWeight(at, 0), y = faceWeight(at, 1);
    // No more than the least of a corner's four faces, so that energy is never negative.
    float twist = TWIST * min(min(x, faceWeight(at + ivec2(0, 1), 0)), min(y, faceWeight(at + ivec2(1, 0), 1)));
    return vec4(x, y, twist, weightsAt(cellAt(at).w, 0).x);
}

vec4 shapeOf(ivec2 at, float joined) {
    vec4 cell = cellAt(at);
    vec2 weights = weightsAt(cell.w, 1 + packing.level);
    float water = max(cell.x, LEAST_WATER * sign(cell.x));
    return vec4(joined > 0.0 ? water : -water, passOf(at, 0), passOf(at, 1), max(weights.x, weights.y));
}

// The signs of a block's first two passes along x: negative if its window is open water, and if that has one depth.
vec2 marksOf(ivec2 block) {
    float depth = cellAt(2 * block).w;
    bool open = true, even = true;
    for (int i = 0; i < 64 && open; i++) {
        vec4 cell = cellAt(2 * block + ivec2(i & 7, i >> 3) - 3);
        open = cell.xyz == vec3(1.0);
        even = even && cell.w == depth;
    }
    return vec2(open ? -1.0 : 1.0, open && even ? -1.0 : 1.0);
}

void main() {
    ivec2 block;
    if (!locate(packing.region, block)) return;
    vec4 joined = joinedCells(blockAt(2 * block));
    mat4 values;
    [[unroll]] for (int i = 0; i < 4; i++) {
        ivec2 at = 2 * block + ivec2(i & 1, i >> 1);
        values[i] = WEIGHTS ? weightsOf(at) : shapeOf(at, joined[i]);
    }
    values = transpose(values);
    if (!WEIGHTS) values[1].xy *= marksOf(block);
    imageStore(first, block + 1, values[0]);
    imageStore(second, block + 1, values[1]);
    imageStore(third, block + 1, values[2]);
    imageStore(fourth, block + 1, values[3]);
}
