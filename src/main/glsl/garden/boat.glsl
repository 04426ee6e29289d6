// The paper boat, one length long with its bow along x. It heaves, pitches and rolls with the water under it.
#include "include/noise.glsl"
#include "garden/floating.glsl"

// Corners of one quarter of it: the rest is mirrored. The tip, the gunwale, and the keel at the end and amidships.
const vec3 TIP = vec3(0.5, 0.235, 0.0), GUNWALE = vec3(0.0, 0.135, 0.185), HEEL = vec3(0.27, -0.04, 0.0), BILGE = vec3(0.0, -0.04, 0.125);

// It was folded by hand, and the damp has bowed it.
vec3 warped(vec3 point) {
    return point + 0.026 * (noise4(4.0 * point.xz + 3.0 * point.y + 7.0).xyz - 0.5) + 0.01 * (noise4(11.0 * point.xy + 9.0 * point.z).xyz - 0.5);
}

float under(vec2 offset) {
    return waterHeight(garden.boat.xy + offset, 0.025 * garden.unit);
}

// For a solver that floats nothing: it follows the surface at four points.
mat4x3 ridingTheSurface(float size) {
    vec2 ahead = unitVector(garden.boat.z), abeam = vec2(-ahead.y, ahead.x);
    float bow = under(0.3 * size * ahead), stern = under(-0.3 * size * ahead);
    float right = under(0.15 * size * abeam), left = under(-0.15 * size * abeam);
    vec3 x = normalize(vec3(ahead.x, 3.0 * (bow - stern) / size, ahead.y));
    vec3 z = normalize(vec3(abeam.x, 8.0 * (right - left) / size, abeam.y));
    return mat4x3(x, cross(z, x), z, vec3(garden.boat.x, 0.25 * (bow + stern + left + right), garden.boat.y));
}

mat4x3 worldFromBoat() {
    return floating.boat < 0 ? ridingTheSurface(garden.boat.w) : worldFromBody(poses[floating.boat], floating.blend);
}
