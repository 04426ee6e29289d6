#version 450
// The full mesh: four wings that bend, a body, antennae and legs. Each part is a grid, and a vertex's index holds its
// part and its place in that grid, as DetailedWings packs them.
#include "butterfly/posture.glsl"

layout(binding = 3) readonly buffer Near { uint near[]; };

const float GRID_STEPS = 12.0;
const uint BODY = 0, ANTENNA = 3, FIRST_LEG = 4; // the other parts are FORE and HIND

void wing(Posture p, uint species, uint tile, float side, vec2 inGrid) {
    vec2 point = mix(TILE_BOUNDS[tile].xy, TILE_BOUNDS[tile].zw, inGrid);
    uv = atlasUv(species, tile, point);

    // The forewing reaches forward on the way down, and slides back over the hindwing to fold.
    float slid = point.x * (0.13 * p.stroke * cosine(p.beat) + 0.1 * smoothstep(1.0, 1.5, p.raised));
    if (tile == FORE) point.y -= slid;
    vec3 here = onWing(p, point);
    vec3 up = normalize(cross(onWing(p, point + vec2(0.0, 0.02)) - here, onWing(p, point + vec2(0.02, 0.0)) - here));
    float layer = tile == FORE ? 0.0 : -0.008 - 0.03 * p.stroke * point.x;
    emit(p, side, here + layer * up + vec3(0.02, 0.025, 0.0), up);
    onOther = tile == FORE ? vec3(point, HIND) : vec3(point.x, point.y + slid, FORE);
}

void body(Posture p, uint species, vec2 inGrid) {
    vec2 around = unitVector(2.0 * PI * inGrid.x);
    float z = mix(TAIL, HEAD, inGrid.y), radius = bodyRadiusAt(inGrid.y);
    float droop = min(z, 0.0) * min(z, 0.0) * (0.25 + 0.35 * p.stroke * sine(p.beat));
    float taper = (bodyRadiusAt(inGrid.y - 0.05) - bodyRadiusAt(inGrid.y + 0.05)) / (0.1 * (HEAD - TAIL));
    uv = atlasUv(species, WHOLE, vec2(abs(around.x) * radius, z));
    emit(p, 1.0, vec3(1.3 * around * radius - vec2(0.0, droop), z), vec3(around, taper));
}

// A thread that curves up and out, and thickens into a club.
void antenna(Posture p, uint species, float side, vec2 inGrid) {
    const float ALONG[5] = float[](0.0, 0.45, 0.82, 0.94, 1.0), RADIUS[5] = float[](0.007, 0.006, 0.006, 0.016, 0.004);
    int ring = int(round(4.0 * inGrid.y));
    float t = ALONG[ring];
    vec3 around = vec3(unitVector(2.0 * PI * inGrid.x), 0.0);
    vec3 spine = vec3(0.015 + t * (0.1 + 0.08 * t), 0.02 + t * (0.2 - 0.09 * t), HEAD - 0.04 + 0.33 * t);
    uv = atlasUv(species, WHOLE, vec2(0.005, 0.0));
    emit(p, side, spine + RADIUS[ring] * around, around);
}

// It hangs down to stand on, and is tucked up in flight.
void leg(Posture p, uint species, float side, bool front, vec2 inGrid) {
    float t = inGrid.y, standing = 1.0 - 0.6 * min(p.stroke, 1.0);
    vec3 spine = vec3(0.03 + 0.14 * sqrt(t), -0.03 - 0.11 * t * t, (front ? 0.2 : -0.15) * t) * standing;
    vec3 around = vec3(0.0, unitVector(2.0 * PI * inGrid.x));
    uv = atlasUv(species, WHOLE, vec2(0.005, 0.0));
    emit(p, side, spine + vec3(0.0, 0.0, 0.03) + 0.007 * around, around);
}

void main() {
    uint index = near[gl_InstanceIndex], species = speciesOf(index), part = gl_VertexIndex >> 9;
    float side = (gl_VertexIndex & 256) == 0 ? 1.0 : -1.0;
    vec2 inGrid = vec2(gl_VertexIndex & 15, gl_VertexIndex >> 4 & 15) / GRID_STEPS;

    Posture p = postureOf(index);
    kind = uvec2(species, part == FORE || part == HIND);
    if (part == BODY) body(p, species, inGrid);
    else if (part == ANTENNA) antenna(p, species, side, inGrid);
    else if (part >= FIRST_LEG) leg(p, species, side, part == FIRST_LEG, inGrid);
    else wing(p, species, part, side, inGrid);
}
