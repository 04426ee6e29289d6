#version 450
// Interpolates a solver's field, however it is packed, at a list of points. Readings are laid out as the basin's are.

layout(local_size_x = 64) in;
layout(binding = 0) uniform sampler2D field;
// Two for each point. In: its position, from 0 to 1. Out: its slope and two zeros; then its height and three zeros.
layout(binding = 1) buffer Points { vec4 points[]; };

layout(push_constant) uniform FieldPoints {
    ivec2 cells;
    vec2 cellMetres;
    int cellsPerTexel;
    int count;
} probe;

float heightOf(ivec2 cell) {
    cell = clamp(cell, ivec2(0), probe.cells - 1);
    return texelFetch(field, ivec2(cell.x / probe.cellsPerTexel, cell.y), 0)[cell.x % probe.cellsPerTexel];
}

float heightAt(vec2 inCells) {
    vec2 t = fract(inCells);
    ivec2 low = ivec2(floor(inCells));
    return mix(mix(heightOf(low), heightOf(low + ivec2(1, 0)), t.x), mix(heightOf(low + ivec2(0, 1)), heightOf(low + 1), t.x), t.y);
}

void main() {
    int i = int(gl_GlobalInvocationID.x);
    if (i >= probe.count) return;
    vec2 at = clamp(points[2 * i].xy, 0.0, 1.0) * vec2(probe.cells) - 0.5, d = vec2(0.5, 0.0);
    vec2 slope = vec2(heightAt(at + d.xy) - heightAt(at - d.xy), heightAt(at + d.yx) - heightAt(at - d.yx));
    points[2 * i] = vec4(slope / probe.cellMetres, 0.0, 0.0);
    points[2 * i + 1] = vec4(heightAt(at), 0.0, 0.0, 0.0);
}
