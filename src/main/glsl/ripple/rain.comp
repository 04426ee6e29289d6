#version 450
// Rain too heavy to list drop by drop. The pond is divided into plots, and a hash of a plot's number says whether a
// drop falls on it in this tick, where, and how large. So each tile can work out the drops that reach it, in the same
// order on every run, and nothing is uploaded or sorted. Metres throughout.
#include "include/noise.glsl"
#include "ripple/cells.glsl"
#include "ripple/field.glsl"

layout(push_constant) uniform GpuRain {
    ivec2 cells;
    vec2 cellMetres;
    ivec2 plots;
    float chance; // of a drop on a plot
    uint seed;
    float radius;
    float height;
    float variety; // sizes vary by this share either way
    float reach;   // in radii, after fitToGrid()
    uint shape;
} rain;

const int BATCH = 128;
struct Raindrop {
    vec2 at;
    vec2 perRadius;
    float height;
    uint shape;
};

shared Raindrop drops[BATCH];

// Its height is 0 if there is none, or if it falls on land or misses the tile from `low` to `high`.
Raindrop dropOn(ivec2 plot, vec2 low, vec2 high) {
    uint stream = rain.seed ^ scramble(plot.y * rain.plots.x + plot.x);
    bool falls = random(stream) < rain.chance;
    vec2 uv = (plot + vec2(random(stream), random(stream))) / rain.plots;
    float size = 1.0 + rain.variety * (2.0 * random(stream) - 1.0);
    if (MASKED) {
        ivec2 cell = min(ivec2(uv * rain.cells), rain.cells - 1);
        falls = falls && cellAt(mask, cell, CELLS_PER_TEXEL) > 0.0;
    }
    vec2 at = uv * rain.cells * rain.cellMetres;
    GridDrop drop = fitToGrid(rain.shape, rain.radius * size, rain.height * size, rain.cellMetres);
    falls = falls && length((at - clamp(at, low, high)) / drop.radii) < rain.reach;
    return Raindrop(at, 1.0 / drop.radii, falls ? drop.height : 0.0, drop.shape);
}

void main() {
    ivec2 tile = ivec2(gl_WorkGroupID.xy), cell = cellIn(tile);
    vec4 x = (cell.x + vec4(0.5, 1.5, 2.5, 3.5)) * rain.cellMetres.x;
    float y = (cell.y + 0.5) * rain.cellMetres.y;

    vec2 low = tile * TILE * rain.cellMetres, high = (tile + 1) * TILE * rain.cellMetres;
    vec2 plotsPerMetre = rain.plots / (rain.cells * rain.cellMetres);
    vec2 margin = rain.reach * max(vec2(rain.radius * (1.0 + rain.variety)), rain.cellMetres);
    ivec2 first = ivec2(max((low - margin) * plotsPerMetre, 0.0));
    ivec2 span = ivec2(min((high + margin) * plotsPerMetre, rain.plots - 1)) - first + 1;

    vec4 sum = vec4(0.0);
    for (int done = 0, count = span.x * span.y; done < count; done += BATCH) {
        int plot = done + int(gl_LocalInvocationIndex);
        if (plot < count) drops[plot - done] = dropOn(first + ivec2(plot % span.x, plot / span.x), low, high);
        barrier();
        for (int i = 0; i < min(BATCH, count - done); i++) {
            Raindrop drop = drops[i];
            if (drop.height == 0.0) continue;
            vec4 across = (x - drop.at.x) * drop.perRadius.x;
            float down = (y - drop.at.y) * drop.perRadius.y;
            sum += drop.height * dropProfile(drop.shape, across * across + down * down);
        }
        barrier();
    }
    addHeights(cell, sum);
}
