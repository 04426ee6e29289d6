// Light under water. Include water/inputs.glsl first.
#include "include/lamps.glsl"

// The share of light that survives so many metres of water, by the Beer-Lambert law.
vec3 transmittance(float metres) {
    return exp2(-water.halvingsPerMetre.rgb * metres);
}

// The share that survives the way down to a depth. Skylight is taken to go as far as sunlight.
vec3 transmittanceDownTo(float depth) {
    return transmittance(-depth / sunUnderWater().y);
}

// Where the sunlight for a point under water came through still water.
vec2 sunEntry(vec2 worldXz, float depth) {
    vec3 ray = sunUnderWater();
    return worldXz + ray.xz / ray.y * depth;
}

// What leaves a mapped bed. Lamps light it as if their rays did not bend.
vec3 bedRadiance(vec3 albedo, vec3 sunlit, vec3 caustics, vec3 point) {
    vec3 lamps = HAS_LAMPS ? lampLightOn(point, vec3(0.0, 1.0, 0.0)) : vec3(0.0);
    return (sunlit * caustics * water.sunlight.rgb + albedo * (water.skylight.rgb + lamps)) * transmittanceDownTo(-point.y);
}
