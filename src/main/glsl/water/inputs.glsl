// The bindings that the water's shaders start with, and which of the optional inputs there are.
// WaterInputs.java explains each. One that is absent is bound to some other image, and never read.
#include "include/view.glsl"
#include "water/maps.glsl"
#include "water/optics.glsl"

layout(constant_id = 0) const int FEATURES = 0; // as numbered in Feature.java
const bool REFRACTS_FRAME = (FEATURES & 1) != 0;
const bool HAS_BED_MAP = (FEATURES & 2) != 0;
const bool BED_IS_LIT = (FEATURES & 4) != 0;
const bool HAS_VARIANCE_SHADOWS = (FEATURES & 8) != 0;
const bool HAS_COVERAGE_SHADOWS = (FEATURES & 16) != 0;
const bool HAS_REFLECTION = (FEATURES & 32) != 0;
const bool FRAME_HOLDS_SRGB = (FEATURES & 64) != 0;
const bool HAS_FOAM = (FEATURES & 128) != 0;
const bool IS_OPEN = (FEATURES & 256) != 0;
const bool HAS_POLLEN = (FEATURES & 512) != 0;
const bool HAS_LAMPS = (FEATURES & 1024) != 0;
const bool PRESHADED = (FEATURES & 2048) != 0;

layout(binding = 1) uniform WaterBlock {
    vec4 sunlight;
    vec4 skylight;
    vec4 halvingsPerMetre; // of light, by absorption
    vec4 deepColor;
    vec4 fineOffsets;
    vec2 pollenOffset;
    vec2 bedMetres;
    vec2 shadowMetres;
    float shadowUnit;
    float depth;
    float maxHeight;
    float reflectionDistance;
    float farSpan;
    float fineMetres;
    float pollen;
    float pollenMetres;
} water;

layout(binding = 2) uniform sampler2D surface;
layout(binding = 3) uniform sampler2D bedSunlit;
layout(binding = 4) uniform sampler2D varianceShadows;
layout(binding = 5) uniform sampler2D coverageShadows;

vec2 bedUv(vec2 worldXz) {
    return worldXz / water.bedMetres + 0.5;
}

vec2 shadowUv(vec3 world) {
    return shadowMapUv(world, view.towardSun.xyz, water.shadowMetres);
}

vec3 sunUnderWater() {
    return refractAtStillWater(-view.towardSun.xyz);
}

// The share of the sun that reaches a point of the surface.
float sunVisibility(vec3 world) {
    float visible = 1.0;
    if (HAS_VARIANCE_SHADOWS) visible = varianceVisibility(varianceShadows, shadowUv(world), world.y, water.shadowUnit, 0.004);
    if (HAS_COVERAGE_SHADOWS) visible *= coverageVisibility(coverageShadows, shadowUv(world));
    return visible;
}
