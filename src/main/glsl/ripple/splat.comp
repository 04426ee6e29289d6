#version 450
// Adds a tick's splats to the height field. A workgroup takes one tile that something touches, and each cell sums
// that tile's list in order: cost follows the area touched, and the sum is the same on every run. Metres throughout.
#include "ripple/field.glsl"
#include "include/erf.glsl"

struct Splat {
    vec2 from;
    vec2 to;
    float radius;
    float height;
    uint shape;
};

layout(binding = 4) readonly buffer Splats { Splat splats[]; };
layout(binding = 5) readonly buffer Tiles { uvec2 tiles[]; }; // x and y in 16 bits each; the start of its list
layout(binding = 6) readonly buffer Lists { uint lists[]; };

layout(push_constant) uniform SplatGrid {
    vec2 cellMetres;
    uint tileCount;
} grid;

// A Gaussian swept from 0 to `span`, scaled to peak at 1 on a long line. Pieces of a line add up to the whole
// exactly, so a stroke does not depend on how the ticks cut it.
vec4 swept(vec4 along, vec4 aside, float span) {
    return exp(-aside * aside) * 0.5 * (erf(along) - erf(along - span));
}

// What a splat adds to four cells, at `x` and `y` from its start.
vec4 heightsOf(Splat splat, vec4 x, float y) {
    GridDrop drop = fitToGrid(splat.shape, splat.radius, splat.height, grid.cellMetres);
    x /= drop.radii.x;
    y /= drop.radii.y;
    if (splat.shape != STROKE) return drop.height * dropProfile(drop.shape, x * x + y * y);

    vec2 path = (splat.to - splat.from) / drop.radii;
    float span = max(length(path), 1e-12);
    // Widening shortens the path, counted in radii, and a stroke's volume is in proportion to that too.
    if (drop.radii != vec2(splat.radius)) drop.height *= distance(splat.to, splat.from) / splat.radius / span;
    vec4 along = (x * path.x + y * path.y) / span;
    vec4 aside = (y * path.x - x * path.y) / span;
    // A trough, and banks twice as wide that hold its water.
    return drop.height * (swept(along / 2.0, aside / 2.0, span / 2.0) - 2.0 * swept(along, aside, span));
}

void main() {
    uint tile = gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x;
    if (tile >= grid.tileCount) return;
    ivec2 cell = cellIn(ivec2(tiles[tile].x & 0xFFFFu, tiles[tile].x >> 16));
    vec4 x = (cell.x + vec4(0.5, 1.5, 2.5, 3.5)) * grid.cellMetres.x;
    float y = (cell.y + 0.5) * grid.cellMetres.y;

    vec4 sum = vec4(0.0);
    for (uint entry = tiles[tile].y, end = tiles[tile + 1].y; entry < end; entry++) {
        Splat splat = splats[lists[entry]];
        sum += heightsOf(splat, x - splat.from.x, y - splat.from.y);
    }
    addHeights(cell, sum);
}
