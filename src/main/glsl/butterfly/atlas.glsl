// The layout of the wing atlas: a row for each species, and a column for each of three tiles.
// A point of a wing is in half wingspans from the shoulder: x outward, y forward.

const uint WHOLE = 0, FORE = 1, HIND = 2, TILES = 3; // WHOLE is both wings and half the body, for the cheap mesh

// The least and greatest corner of what each tile shows.
const vec4 TILE_BOUNDS[TILES] = vec4[](
    vec4(0.0, -0.94, 1.1, 0.65), vec4(0.0, -0.14, 1.1, 0.65), vec4(0.0, -0.94, 0.82, 0.14));

const float GUTTER = 0.05; // of a tile, on each side, so that filtering does not reach the next

vec2 atlasUv(uint species, uint tile, vec2 point) {
    vec4 bounds = TILE_BOUNDS[tile];
    vec2 inTile = mix(vec2(GUTTER), vec2(1.0 - GUTTER), (point - bounds.xy) / (bounds.zw - bounds.xy));
    return (vec2(tile, species) + inTile) / vec2(TILES, SPECIES);
}

// The body's radius at even steps from its tail to the front of its head.
const float TAIL = -0.52, HEAD = 0.26;
const float BODY_RADIUS[13] = float[](0.0, 0.026, 0.036, 0.042, 0.043, 0.039, 0.036, 0.058, 0.066, 0.058, 0.036, 0.048, 0.008);

float bodyRadiusAt(float along) {
    float step = clamp(along, 0.0, 1.0) * 12.0;
    int ring = min(int(step), 11);
    return mix(BODY_RADIUS[ring], BODY_RADIUS[ring + 1], step - float(ring));
}
