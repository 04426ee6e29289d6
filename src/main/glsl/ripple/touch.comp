#version 450
// Adds the craters that something on the GPU asked for. One workgroup takes them in turn, so overlaps sum in order.
#include "include/touch.glsl"
#include "ripple/field.glsl"

layout(binding = 4) readonly buffer Touches { Touch touches[TOUCH_SLOTS]; };

layout(push_constant) uniform TouchGrid {
    vec2 cellMetres;
    ivec2 cells;
} grid;

const float REACH = 4.0; // radii

// Tiles are fixed to the grid, so a cell always falls to the same invocation, and no barrier is needed.
void main() {
    for (int slot = 0; slot < TOUCH_SLOTS; slot++) {
        Touch touch = touches[slot];
        if (touch.depth == 0.0) continue;
        vec2 centre = touch.at * grid.cells;
        vec2 radius = touch.radius / grid.cellMetres;
        ivec2 first = clamp(ivec2(centre - REACH * radius), ivec2(0), grid.cells - 1) / TILE;
        ivec2 last = clamp(ivec2(centre + REACH * radius), ivec2(0), grid.cells - 1) / TILE;
        for (int row = first.y; row <= last.y; row++) {
            for (int column = first.x; column <= last.x; column++) {
                ivec2 cell = cellIn(ivec2(column, row));
                vec4 x = (cell.x + vec4(0.5, 1.5, 2.5, 3.5) - centre.x) / radius.x;
                float y = (cell.y + 0.5 - centre.y) / radius.y;
                addHeights(cell, touch.depth * dropProfile(CRATER, x * x + y * y));
            }
        }
    }
}
