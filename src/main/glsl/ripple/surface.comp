#version 450
// Turns a solver's field, however it is packed, into the filterable map that the water is drawn from.
// Texel: r = height in metres, gb = its slope along u and v by central differences, a = that slope squared.
// Mipmapping averages `a`, and what it holds beyond the square of the averaged slope is the roughness too fine to see.
#include "ripple/cells.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(constant_id = 0) const int CELLS_PER_TEXEL = 1;
layout(constant_id = 1) const bool WRAPS = false;

layout(binding = 0) uniform sampler2D field;
layout(binding = 1) uniform sampler2D rise; // how much each cell rose in the last tick
layout(binding = 2, rgba16f) uniform writeonly image2D surface;
layout(binding = 3) writeonly buffer Report { uint notFinite; };

layout(push_constant) uniform SurfaceGrid {
    ivec2 cells;
    vec2 cellMetres;
    float gain;
    float lag; // the share of that rise to take back, which blends between ticks
} grid;

float heightAt(ivec2 cell) {
    cell = WRAPS ? (cell + grid.cells) % grid.cells : clamp(cell, ivec2(0), grid.cells - 1);
    ivec2 texel = ivec2(cell.x / CELLS_PER_TEXEL, cell.y);
    vec4 heights = texelFetch(field, texel, 0);
    if (grid.lag > 0.0) heights -= grid.lag * texelFetch(rise, texel, 0);
    return grid.gain * heights[cell.x % CELLS_PER_TEXEL];
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    ivec2 size = imageSize(surface);
    if (any(greaterThanEqual(texel, size))) return;

    ivec2 cell = (2 * texel + 1) * grid.cells / (2 * size);
    vec2 change = vec2(heightAt(cell + ivec2(1, 0)) - heightAt(cell - ivec2(1, 0)),
                     heightAt(cell + ivec2(0, 1)) - heightAt(cell - ivec2(0, 1)));
    // By its bits, since a compiler may assume that floats are finite.
    if ((floatBitsToUint(cellAt(field, cell, CELLS_PER_TEXEL)) & 0x7F800000u) == 0x7F800000u) notFinite = 1;

    // The limits keep every channel finite in half precision.
    vec2 slope = clamp(change / (2.0 * grid.cellMetres), -6e4, 6e4);
    imageStore(surface, texel, vec4(clamp(heightAt(cell), -6e4, 6e4), slope, min(dot(slope, slope), 6e4)));
}
