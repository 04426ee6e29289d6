#version 450
// Adds the wind's waves to the surface map, and finds the foam. It also makes the coarser maps that lie round the grid.
// Surface texel: as surface.comp, with the slopes of waves too short for it counted as roughness.
// Foam texel: r = the share that foam covers, g = depth in metres.
#include "ripple/sea_depth.glsl"
#define SEA_BINDING 1
#include "include/sea.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 2) uniform sampler2D ripples;
layout(binding = 3) uniform sampler2D wakeFoam;
layout(binding = 4, rgba16f) uniform writeonly image2D surface;
layout(binding = 5, rgba16f) uniform writeonly image2D foam;

layout(push_constant) uniform SeaMap {
    DepthLookup lookup;
    vec2 metres;
    float edgeTexel; // metres: toward its edge the map blurs to this, to meet the next one. 0 if there is none
    float gain;
    float foaming;
    float breaking;  // in standard deviations of steepness
    bool hasRipples;
    bool hasWakeFoam;
} map;

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, imageSize(surface)))) return;
    vec2 uv = (texel + 0.5) / imageSize(surface), xz = (uv - 0.5) * map.metres, pitch = map.metres / imageSize(surface);
    float rim = map.edgeTexel > 0.0 ? smoothstep(0.36, 0.495, max(abs(uv.x - 0.5), abs(uv.y - 0.5))) : 0.0;
    float own = max(pitch.x, pitch.y), blur = own * pow(max(map.edgeTexel / own, 1.0), rim);

    // A post leaves the waves round it as they are, so they take the deepest water near by.
    float depth = depthAt(map.lookup, xz), deepest = depth, land = 0.0;
    for (int i = 0; i < 4; i++) {
        float beside = depthAt(map.lookup, xz + 1.5 * pitch * vec2(2 * (i & 1) - 1, (i & 2) - 1));
        deepest = max(deepest, beside);
        land += 0.25 * float(beside <= 0.0);
    }

    vec3 waves = vec3(0.0);
    vec2 steepness = vec2(0.0), variance = vec2(0.0); // of the slopes: resolved, and all
    for (int i = 0; i < sea.count; i++) {
        SeaWave wave = sea.waves[i];
        float k = length(wave.wavevector), amplitude = wave.amplitude * inShallows(wave.frequency, deepest) * belowBreaking(deepest);
        float resolved = amplitude * (1.0 - smoothstep(1.0, 2.2, k * blur));
        vec2 phase = resolved * phaseAt(wave, xz);
        waves += vec3(phase.x, -wave.wavevector * phase.y);
        steepness += k * phase;
        variance += 0.5 * k * k * vec2(resolved * resolved, amplitude * amplitude);
    }

    // Foam starts on a steep crest, and lies on the water that the crest has just left.
    float deviation = sqrt(variance.y) + 1e-9;
    float crest = max(steepness.x, 0.9 * dot(steepness, vec2(0.5, -0.87))) / deviation;
    float cover = smoothstep(map.breaking - 0.5, map.breaking + 0.8, crest) * min(8.0 * deviation, 1.0);
    float swash = clamp(0.6 + 6.0 * waves.x / max(min(sea.significantHeight, deepest), 1e-6), 0.1, 1.3);
    cover += swash * min(5.0 * sea.significantHeight, 0.8) * max(0.8 * land, 1.0 - smoothstep(0.0, 2.0 * sea.significantHeight + 1e-6, deepest));
    cover = map.foaming * cover + (map.hasWakeFoam ? (1.0 - rim) * shoreDistance(wakeFoam, uv) : 0.0);

    vec3 total = map.gain * waves + (map.hasRipples ? (1.0 - rim) * texelFetch(ripples, texel, 0).rgb : vec3(0.0));
    float roughness = map.gain * map.gain * (variance.y - variance.x);
    imageStore(surface, texel, vec4(total, min(dot(total.gb, total.gb) + roughness, 6e4)));
    imageStore(foam, texel, vec4(min(cover * sign(map.gain), 1.0), min(depth, 6e4), 0.0, 1.0));
}
