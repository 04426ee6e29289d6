#version 450
// Paints eight lily pads, from young to dying, in tiles of four by two. The upper half holds albedo, and 0 in a hole.
// The lower holds slope, gloss, which is negative under a film of water, and 1 on a bead of water.
#include "include/tiling.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0, rgba16f) uniform writeonly image2D atlas;

const vec3 GREENS[8] = vec3[](vec3(0.04, 0.08, 0.024), vec3(0.06, 0.1, 0.024), vec3(0.034, 0.068, 0.026), vec3(0.07, 0.098, 0.024),
                              vec3(0.048, 0.088, 0.028), vec3(0.062, 0.048, 0.024), vec3(0.05, 0.085, 0.02), vec3(0.082, 0.096, 0.024));

// The distance to the nearest vein. They fork twice on their way out.
float toVein(vec2 p, vec2 wander) {
    float r = length(p), turn = atan(p.y, p.x + 1e-6) * 7.5 / PI + 0.9 * (wander.x - 0.5) * r;
    float aside = abs(fract(turn) - 0.5);
    aside = abs(aside - 0.25 * smoothstep(0.42, 0.8, r + 0.2 * (wander.y - 0.5)));
    return abs(aside - 0.125 * smoothstep(0.74, 0.98, r)) * r * PI / 7.5;
}

float relief(vec2 p, float variant) {
    vec4 wander = fractal4(3.0 * p + 11.0 * variant, 3);
    float lip = 0.016 * smoothstep(0.88, 1.02, length(p)) * (0.2 + 1.6 * wander.w);
    return lip + 0.003 * smoothstep(0.0, 0.09, toVein(p, wander.xy)) + 0.02 * wander.z + 0.08 * noise4(1.3 * p + 7.0 * variant).x + 0.0005 * noise4(45.0 * p).x;
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, imageSize(atlas)))) return;
    vec2 tiles = 4.0 * (texel + 0.5) / imageSize(atlas), p = (fract(tiles) - 0.5) / 0.48;
    int variant = int(tiles.x) + 4 * (int(tiles.y) % 2);
    float r = length(p), age = fract(0.62 * variant + 0.6);
    vec2 own = p + 11.0 * variant;
    vec4 wander = fractal4(3.0 * p + 11.0 * variant, 3), mottle = fractal4(14.0 * own, 3);

    TilingCell bead = tilingCell(fract(0.1 * p + 0.117 * variant), 41), pool = tilingCell(fract(0.1 * p + 0.31 * variant), 13);
    vec2 onBead = bead.offset / (0.08 + 0.2 * bead.hash.z * bead.hash.z), onPool = pool.offset / (0.06 + 0.09 * pool.hash.z);
    if (bead.hash.w > 0.55 * smoothstep(0.35, 0.6, wander.w) || r > 0.85) onBead = vec2(9.0);
    if (length(onPool) < 1.3 && r < 0.7) onBead = onPool;
    float water = 1.0 - smoothstep(0.88, 1.0, length(onBead));
    // Where the leaf dips, a film of the pond lies over it.
    float dip = 0.85 * noise4(1.3 * p + 7.0 * variant).x + 0.15 * wander.z + 0.08 * (1.0 - r), film = 1.0 - smoothstep(0.27, 0.28, dip);

    if (tiles.y >= 2.0) {
        float here = relief(p, variant);
        vec2 slope = (vec2(relief(p + vec2(0.004, 0.0), variant), relief(p + vec2(0.0, 0.004), variant)) - here) / 0.004;
        slope *= (1.0 - film) * (1.0 + 3.0 * (1.0 - smoothstep(0.28, 0.3, dip)));
        water *= 1.0 - film;
        slope = mix(slope, -0.8 * onBead * inversesqrt(max(1.0 - 0.8 * dot(onBead, onBead), 0.2)), water);
        imageStore(atlas, texel, vec4(slope, mix(mix(1.25 - 0.7 * mottle.w, 1.0, water), -1.0, film), water));
        return;
    }
    vec3 albedo = GREENS[variant] * (0.2 + 0.55 * wander.w + 0.35 * mottle.x);
    albedo = mix(albedo, vec3(0.13, 0.18, 0.05), 0.5 * (1.0 - smoothstep(0.0, 0.011, toVein(p, wander.xy))) * (1.0 - 0.6 * r) + 0.6 * exp(-r * r / 0.004));
    float decay = r * r * r * 0.55 + 1.5 * (wander.z - 0.5) + 0.45 * (mottle.y - 0.5) + 0.38 * age;
    albedo = mix(albedo, vec3(0.17, 0.14, 0.025), 0.8 * smoothstep(0.62, 0.95, decay));
    albedo = mix(albedo, vec3(0.07, 0.032, 0.014), max(smoothstep(0.95, 1.05, decay), smoothstep(0.96, 1.0, r)));
    float spots = mottle.z + 0.25 * (wander.y - 0.5) + 0.08 * age;
    albedo = mix(mix(albedo, vec3(0.16, 0.15, 0.03), smoothstep(0.74, 0.82, spots)), vec3(0.04, 0.022, 0.01), smoothstep(0.81, 0.84, spots));
    albedo *= (0.86 + 0.28 * noise4(60.0 * own).x) * mix(vec3(1.0), vec3(0.5, 0.48, 0.36), film);
    if (film < 0.5) albedo *= mix(1.0 - 0.55 * (1.0 - smoothstep(1.0, 1.35, length(onBead))), 1.25, water * (1.0 - dot(onBead, onBead)));
    imageStore(atlas, texel, vec4(albedo, 1.0 - smoothstep(0.0, 0.04, max(spots - 0.86, decay + 0.5 * (mottle.z - 0.5) - 1.05))));
}
