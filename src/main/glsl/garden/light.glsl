// The maps that everything in the garden is drawn with, and its lighting.
#include "garden/block.glsl"
#include "include/daylight.glsl"
#include "include/trig.glsl"
#include "water/maps.glsl"

const int CAMERA = 0, REFLECTION = 1, SUN = 2;
layout(constant_id = 0) const int VIEWPOINT = CAMERA;

layout(binding = 2) uniform sampler2D surface;       // ripple/surface.comp
layout(binding = 3) uniform sampler2D sunlit;        // garden/ground_sunlit.comp
layout(binding = 4) uniform sampler2D staticShadows; // garden/shadow_map.comp
layout(binding = 5) uniform sampler2D movingShadows; // alpha: coverage by butterflies and the boat

// Each is averaged over about `metres`.
float groundHeight(vec2 worldXz, float metres) {
    return averageOver(sunlit, groundUv(worldXz), garden.groundMetres.x, metres).a;
}

vec3 waterAt(vec2 worldXz, float metres) {
    return averageOver(surface, pondUv(worldXz), view.pondMetres.x, metres).rgb;
}

float waterHeight(vec2 worldXz, float metres) {
    return clamp(waterAt(worldXz, metres).r, -garden.maxWaveHeight, garden.maxWaveHeight);
}

// What a shadow caster draws into the sun's view: its height and that height's square, which can both be blurred.
vec3 shadowMoments(float metres) {
    return vec3(metres, metres * metres / (garden.unit * garden.unit), 0.0);
}

vec2 shadowUv(vec3 world) {
    return shadowMapUv(world, view.towardSun.xyz, garden.shadowMetres);
}

// The share of the sun that trees, plants and stones let through to a point.
float staticSunVisibility(vec3 world, float bias) {
    return varianceVisibility(staticShadows, shadowUv(world), world.y, garden.unit, bias);
}

// The same, with butterflies and the boat.
float sunVisibility(vec3 world, float bias) {
    return staticSunVisibility(world, bias) * coverageVisibility(movingShadows, shadowUv(world));
}

// From the sky above, and from the sunny ground below.
vec3 ambient(vec3 normal) {
    return mix(vec3(0.13, 0.15, 0.06), SKYLIGHT, 0.5 + 0.5 * normal.y);
}

// A waxy or wet sheen, which shines more at a slant.
float sheen(vec3 normal, vec3 towardEye, float shininess) {
    vec3 halfway = normalize(towardEye + view.towardSun.xyz);
    float slant = 1.0 - dot(halfway, towardEye);
    return (0.035 + slant * slant * slant * slant * slant) * shininess / 8.0 * pow(max(dot(normal, halfway), 1e-4), shininess);
}
