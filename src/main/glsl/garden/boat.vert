#version 450
// A paper boat, one length long with its bow along x. It heaves, pitches and rolls with the water under it.
// Each copy of the grid is one of its sixteen triangles.
#include "include/grid.glsl"
#include "include/noise.glsl"
#include "garden/light.glsl"
#include "garden/floating.glsl"

layout(location = 0) out vec3 world;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec3 onBoat;

// One quarter of it: the rest is mirrored. The tip, the gunwale, the keel at the end and amidships, then the peak
// and its feet.
const vec3 TIP = vec3(0.5, 0.235, 0.0), GUNWALE = vec3(0.0, 0.135, 0.185), HEEL = vec3(0.27, -0.04, 0.0);
const vec3 BILGE = vec3(0.0, -0.04, 0.125), PEAK = vec3(0.0, 0.43, 0.0), FOOT = vec3(0.29, 0.03, 0.0), SKIRT = vec3(0.0, 0.03, 0.135);
const vec3 QUARTER[12] = vec3[](TIP, GUNWALE, HEEL, GUNWALE, BILGE, HEEL, PEAK, SKIRT, FOOT, SKIRT, FOOT, vec3(0.0, 0.03, 0.0));

// It was folded by hand, and the damp has bowed it.
vec3 warped(vec3 point) {
    return point + 0.04 * (noise4(4.0 * point.xz + 3.0 * point.y + 7.0).xyz - 0.5) + 0.012 * (noise4(11.0 * point.xy + 9.0 * point.z).xyz - 0.5);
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

void main() {
    int quarter = gridIndex() / 4, first = gridIndex() % 4 * 3;
    vec3 mirror = vec3(1 - 2 * (quarter & 1), 1.0, 1 - (quarter & 2));
    vec3 a = QUARTER[first] * mirror, b = QUARTER[first + 1] * mirror, c = QUARTER[first + 2] * mirror;
    vec2 at = gridPoint();
    onBoat = mix(a, mix(b, c, at.x), at.y);
    vec3 face = cross(warped(onBoat + 0.05 * (b - a)) - warped(onBoat), warped(onBoat + 0.05 * (c - a)) - warped(onBoat));

    float size = garden.boat.w;
    mat4x3 worldFromBoat = floating.boat < 0 ? ridingTheSurface(size) : worldFromBody(poses[floating.boat], floating.blend);
    world = worldFromBoat[3] + mat3(worldFromBoat) * warped(onBoat) * size;
    normal = mat3(worldFromBoat) * normalize(face);
    gl_Position = view.clipFromWorld * vec4(world, 1.0);
}
