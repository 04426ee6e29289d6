// The inputs that every pass of a sub-step shares.
#include "body/records.glsl"

const uint LANES = 64;
layout(local_size_x = 64) in;

layout(binding = 0) readonly buffer Bodies { Body bodies[]; };
layout(binding = 1) buffer Motions { BodyMotion motions[]; };
layout(binding = 2) readonly buffer Geometry { vec4 geometry[]; };
layout(binding = 3) uniform sampler2D shares; // how much of each cell is water

layout(push_constant) uniform BodyStep {
    vec2 cell; // metres
    float seconds;
    float gravity;
    float density;   // the water's
    float tickShare; // one over the sub-steps so far in this tick
    int count;       // of slots, some of which may be empty
    int side;        // which of a body's two motions is the current one
    bool settling;   // only the bodies that wait for it press, and on still water
    bool open;       // water goes on beyond the grid
} sub;

// The share of a body's displacement that the water feels. At 1 the body would be a rigid lid, which no explicit step
// can follow; at 3/4 the lid is three times as stiff as gravity.
const float COUPLING = 0.75;

float cellWidth() {
    return max(sub.cell.x, sub.cell.y);
}

// The time by which a body's pressure leads, which damps the waves that are trapped beneath it.
float dashpotSeconds() {
    return sub.settling ? 0.0 : 0.2 * sqrt(min(sub.cell.x, sub.cell.y) / sub.gravity);
}

// Pressures are summed as integers, whose sum does not depend on the order.
float unitsPerMetre() {
    return 262144.0 / cellWidth();
}

ivec2 gridSize() {
    return textureSize(shares, 0);
}

vec2 worldOfCell(ivec2 cell) {
    return (vec2(cell) + 0.5 - 0.5 * vec2(gridSize())) * sub.cell;
}

// In cells, with whole numbers at their centres.
vec2 cellOfWorld(vec2 xz) {
    return xz / sub.cell + 0.5 * vec2(gridSize()) - 0.5;
}

ivec2 withinGrid(ivec2 cell) {
    return clamp(cell, ivec2(0), gridSize() - 1);
}

// Beyond the grid is land.
float shareAt(ivec2 cell) {
    ivec2 within = withinGrid(cell);
    return within == cell ? texelFetch(shares, within, 0).r : 0.0;
}


// A neighbour's weight in the blur u += sum of weight * (neighbour - u). It is [1 2 1] / 4 each way in open water, and
// keeps volume and symmetry beside land. Bodies read and press through this blur, so the shortest waves, which set the
// length of a sub-step, never feel them.
float blurWeight(ivec2 cell, float share, ivec2 offset) {
    return float((2 - abs(offset.x)) * (2 - abs(offset.y))) / 16.0 * min(shareAt(cell + offset) / share, 1.0);
}
