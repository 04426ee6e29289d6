// The height of the terrain, before pebbles and stones.
#include "include/shore.glsl"

// Metres to the waterline, positive on water. The pond's edge is a shore too.
float toShore(sampler2D shore, vec2 worldXz) {
    vec2 inside = 0.5 * view.pondMetres - abs(worldXz);
    float edge = min(inside.x, inside.y);
    return min(shoreDistance(shore, pondUv(worldXz)) + min(edge, 0.0), edge);
}

// A bowl under the water, and a low bank that levels off.
float terrainHeight(float toShore) {
    float bowl = 1.0 - exp(-toShore / (0.17 * garden.unit));
    return toShore > 0.0 ? -garden.depth * bowl * (0.35 + 0.65 * bowl)
                         : 0.026 * garden.unit * (1.0 - exp(toShore / (0.06 * garden.unit)));
}
