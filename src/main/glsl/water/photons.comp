#version 450
// Caustics: sends a grid of photons from the sun through the live surface, and counts where they land on the bed.
// The count is kept where a photon would have entered still water to land there, so still water gives an even field.
// Every photon is counted once, whole, so the waves move light about and never make or lose any.
#include "water/inputs.glsl"
#include "water/open_water.glsl"
#include "water/photons.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(constant_id = 1) const int PHOTONS_ACROSS = 2; // a texel

layout(binding = 6, r32ui) uniform uimage2D counts;
layout(binding = 7) uniform sampler2D fineWaves;

void deposit(ivec2 texel, uint light) {
    imageAtomicAdd(counts, clamp(texel, ivec2(0), imageSize(counts) - 1), light);
}

// Shadows dim the photons, so they move with the waves. The sun is not a point and the water scatters, so they blur
// with depth. This is for a mapped bed alone: one that is drawn in the frame has its shadows already.
float photonStrength(vec3 entry, float depth) {
    float blur = 2.0 * depth / water.depth, strength = 1.0;
    if (HAS_VARIANCE_SHADOWS) {
        vec3 shadow = textureLod(varianceShadows, shadowUv(entry), blur).rgb;
        strength = shadow.b * (1.0 - shadow.r);
    }
    if (HAS_COVERAGE_SHADOWS) strength *= 1.0 - 0.9 * textureLod(coverageShadows, shadowUv(entry), 0.6 * blur).a;
    return strength;
}

void main() {
    vec2 size = vec2(imageSize(counts));
    vec2 uv = (gl_GlobalInvocationID.xy + 0.5) / (size * PHOTONS_ACROSS);
    if (any(greaterThan(uv, vec2(1.0)))) return;
    vec3 entry = vec3((uv - 0.5) * view.pondMetres, 0.0).xzy;

    vec2 slope = textureLod(surface, uv, 0.0).gb;
    if (IS_OPEN) {
        // Waves shorter than a few texels would only add noise.
        vec4 uvs = fineUvs(entry.xz);
        float blur = log2(1.5 * view.pondMetres.x / size.x * float(textureSize(fineWaves, 0).x) / water.fineMetres);
        slope += textureLod(fineWaves, uvs.xy, blur).gb + textureLod(fineWaves, uvs.zw, blur).gb;
    }
    vec3 bent = refract(-view.towardSun.xyz, normalize(vec3(-slope.x, 1.0, -slope.y)), 1.0 / WATER_INDEX);
    vec3 still = sunUnderWater();
    float depth = HAS_BED_MAP ? max(-textureLod(bedSunlit, bedUv(entry.xz), 4.0).a, 0.0) : water.depth;
    vec2 shift = depth * (still.xz / still.y - bent.xz / min(bent.y, -0.1));
    float sun = HAS_BED_MAP ? photonStrength(entry, depth) : 1.0;

    // Shared among four texels, bilinearly. The last share of each split is the remainder.
    vec2 at = (uv + shift / view.pondMetres) * size - 0.5;
    vec2 t = fract(at);
    uint light = uint(sun * FULL_SUN / (PHOTONS_ACROSS * PHOTONS_ACROSS) + 0.5);
    uint lower = uint(light * t.y), upper = light - lower;
    uint lowerRight = uint(lower * t.x), upperRight = uint(upper * t.x);
    ivec2 corner = ivec2(floor(at));
    deposit(corner, upper - upperRight);
    deposit(corner + ivec2(1, 0), upperRight);
    deposit(corner + ivec2(0, 1), lower - lowerRight);
    deposit(corner + ivec2(1, 1), lowerRight);
}
