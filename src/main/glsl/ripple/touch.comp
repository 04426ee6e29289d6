#version 450
// Adds the craters that something on the GPU asked for. A workgroup takes the tiles under one slot's crater that lie
// under no earlier slot's, and adds all the craters there in order. So each texel is written once.
#include "include/touch.glsl"
#include "ripple/field.glsl"

layout(binding = 4) readonly buffer Touches { Touch touches[TOUCH_SLOTS]; };

layout(push_constant) uniform TouchGrid {
    vec2 cellMetres;
    ivec2 cells;
} grid;

const float REACH = 4.0; // radii

// Lengths are in cells.
struct Crater {
    vec2 centre;
    vec2 radii;
    float depth;
    ivec2 firstTile;
    ivec2 lastTile;
};

Crater craterIn(uint slot) {
    Touch touch = touches[slot];
    GridDrop drop = fitToGrid(CRATER, touch.radius, touch.depth, grid.cellMetres);
    vec2 centre = touch.at * grid.cells, radii = drop.radii / grid.cellMetres;
    return Crater(centre, radii, drop.height,
                  clamp(ivec2(centre - REACH * radii), ivec2(0), grid.cells - 1) / TILE,
                  clamp(ivec2(centre + REACH * radii), ivec2(0), grid.cells - 1) / TILE);
}

void addCraters(ivec2 tile) {
    ivec2 cell = cellIn(tile);
    vec4 sum = vec4(0.0);
    for (uint slot = 0; slot < TOUCH_SLOTS; slot++) {
        if (touches[slot].depth == 0.0) continue;
        Crater crater = craterIn(slot);
        if (tile != clamp(tile, crater.firstTile, crater.lastTile)) continue;
        if (slot < gl_WorkGroupID.x) return;
        vec4 x = (cell.x + vec4(0.5, 1.5, 2.5, 3.5) - crater.centre.x) / crater.radii.x;
        float y = (cell.y + 0.5 - crater.centre.y) / crater.radii.y;
        sum += crater.depth * dropProfile(CRATER, x * x + y * y);
    }
    addHeights(cell, sum);
}

void main() {
    if (touches[gl_WorkGroupID.x].depth == 0.0) return;
    Crater own = craterIn(gl_WorkGroupID.x);
    for (int row = own.firstTile.y; row <= own.lastTile.y; row++) {
        for (int column = own.firstTile.x; column <= own.lastTile.x; column++) addCraters(ivec2(column, row));
    }
}
