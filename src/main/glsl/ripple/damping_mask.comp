#version 450
// For each cell, the share of a wave that survives one step there: 0 on land, and below 1 on a beach or in the
// sponge of an absorbing edge. Losses grow as the square of the way in, since a sudden loss reflects.
#include "include/shore.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(constant_id = 0) const int CELLS_PER_TEXEL = 1;

layout(binding = 0) uniform sampler2D shore;
layout(binding = 1) uniform writeonly image2D mask;

layout(push_constant) uniform Losses {
    ivec2 cells;
    vec2 sponge; // at the very edge, along each axis
    float spongeShare;
    float beach; // at the waterline
    float beachMetres;
    vec2 metres;
    float channelMetres; // water narrower than this has no beach, and water twice as wide has all of it
} losses;

// Whether land too thin to hold either cell's centre lies on the nearer half of the way between the two.
bool thinLandBetween(vec2 uv, vec2 neighbour) {
    float nearest = min(shoreDistance(shore, uv), shoreDistance(shore, neighbour));
    if (nearest <= 0.0 || neighbour != clamp(neighbour, 0.0, 1.0)) return false;

    // The distance only just reaches zero between two pixels that touch at a corner, so any clear dip counts.
    vec2 pixels = vec2(textureSize(shore, 0)), pixelMetres = losses.metres / pixels;
    float limit = min(0.25 * min(pixelMetres.x, pixelMetres.y), 0.5 * nearest);
    int steps = int(ceil(2.0 * length((neighbour - uv) * pixels)));
    for (int i = 1; i <= steps; i++) {
        if (shoreDistance(shore, mix(uv, neighbour, 0.5 * i / steps)) < limit) return true;
    }
    return false;
}

bool besideThinLand(vec2 uv, float toLand) {
    vec2 cell = 1.0 / losses.cells;
    if (toLand > length(cell * losses.metres)) return false;
    return thinLandBetween(uv, uv + vec2(cell.x, 0.0)) || thinLandBetween(uv, uv - vec2(cell.x, 0.0))
        || thinLandBetween(uv, uv + vec2(0.0, cell.y)) || thinLandBetween(uv, uv - vec2(0.0, cell.y));
}

// Twice the greatest distance from land on the way straight out from the shore, up to the far bank.
float channelWidth(vec2 uv, float toLand) {
    vec2 offset = max(1.0 / losses.cells, 1.0 / vec2(textureSize(shore, 0)));
    vec2 uphill = vec2(shoreDistance(shore, uv + vec2(offset.x, 0.0)) - shoreDistance(shore, uv - vec2(offset.x, 0.0)),
                       shoreDistance(shore, uv + vec2(0.0, offset.y)) - shoreDistance(shore, uv - vec2(0.0, offset.y)))
                / (offset * losses.metres);
    vec2 stride = uphill / max(length(uphill), 1e-20) * losses.channelMetres / 8.0 / losses.metres;
    float farthest = toLand;
    for (int i = 1; i <= 12; i++) {
        float there = shoreDistance(shore, uv + i * stride);
        if (there < farthest) break;
        farthest = there;
    }
    return 2.0 * farthest;
}

// From 0 where the beach begins to 1 at the waterline.
float upBeach(vec2 uv, float toLand) {
    if (losses.beach == 0.0 || toLand >= losses.beachMetres) return 0.0;
    float share = clamp(channelWidth(uv, toLand) / losses.channelMetres - 1.0, 0.0, 1.0);
    return share > 0.0 ? max(1.0 - toLand / (share * losses.beachMetres), 0.0) : 0.0;
}

float maskAt(ivec2 cell) {
    vec2 uv = (cell + 0.5) / losses.cells;
    float toLand = shoreDistance(shore, uv);
    if (toLand <= 0.0 || besideThinLand(uv, toLand)) return 0.0;
    vec2 intoSponge = max(1.0 - min(uv, 1.0 - uv) / losses.spongeShare, 0.0);
    float up = upBeach(uv, toLand);
    return exp(-min(dot(losses.sponge, intoSponge * intoSponge) + losses.beach * up * up, 20.0));
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, imageSize(mask)))) return;
    vec4 shares = vec4(0.0);
    for (int i = 0; i < CELLS_PER_TEXEL; i++) shares[i] = maskAt(ivec2(texel.x * CELLS_PER_TEXEL + i, texel.y));
    imageStore(mask, texel, shares);
}
