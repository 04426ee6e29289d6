#version 450
// Paints the ground once: silt, pebbles, sunken leaves and weed on the bed, shingle on the shore, and earth beyond.
// Texel: rgb = albedo, darkened in the gaps; a = metres above the smooth terrain.
#include "garden/block.glsl"
#include "garden/stone.glsl"
#include "garden/terrain.glsl"
#include "include/noise.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 2) uniform sampler2D shore;
layout(binding = 3) readonly buffer Stones { Stone stones[]; };
layout(binding = 4, rgba16f) uniform writeonly image2D groundAlbedo;

layout(push_constant) uniform StoneCount {
    int stoneCount;
};

const vec3 PEBBLES[8] = vec3[](
    vec3(0.42, 0.33, 0.21), vec3(0.30, 0.28, 0.25), vec3(0.13, 0.14, 0.155), vec3(0.50, 0.43, 0.31),
    vec3(0.36, 0.19, 0.10), vec3(0.23, 0.20, 0.16), vec3(0.44, 0.40, 0.32), vec3(0.34, 0.26, 0.15));

const vec3 SILT = vec3(0.17, 0.135, 0.08);
const vec3 DEAD_LEAVES[4] = vec3[](vec3(0.2, 0.1, 0.03), vec3(0.035, 0.025, 0.015), vec3(0.32, 0.23, 0.05), vec3(0.09, 0.045, 0.02));
const int LEAF = 0, TWIG = 1, WEED = 2;

vec3 albedo;
float top; // in garden units
float texelUnits;

// Lays a share of the cells of a jittered grid with one flattened pebble each. The highest wins.
void scatter(vec2 p, float spacing, float share, int layer) {
    p = p / spacing + 0.37 * layer;
    ivec2 home = ivec2(floor(p));
    for (int i = 0; i < 9; i++) {
        ivec2 cell = home + ivec2(i % 3 - 1, i / 3 - 1);
        vec4 place = hash4(cell + 977 * layer), look = hash4(cell - 613 * layer - 5000);
        vec2 axis = normalize(look.xy - 0.499);
        vec2 offset = p - vec2(cell) - 0.1 - 0.8 * place.xy;
        // On the shore, a large painted pebble would show flat between the modelled ones.
        if (spacing > 0.03 && toShore(shore, (p - offset - 0.37 * layer) * spacing * garden.unit) < 0.03 * garden.unit) continue;
        float size = mix(0.42, 0.72, place.z * place.z);
        vec2 local = vec2(dot(offset, axis), dot(offset, vec2(-axis.y, axis.x))) / (size * vec2(1.0, mix(0.58, 0.88, look.z)));
        local.y *= 1.0 + 0.16 * local.x; // an egg, not an ellipse
        float dome = 1.0 - dot(local, local);
        float inside = smoothstep(0.0, 2.2 * texelUnits / (spacing * size), dome); // softens its outline
        float height = inside * spacing * (0.08 + 0.2 * look.x + 0.42 * size * sqrt(max(dome, 0.0)));
        if (place.w < share && dome > 0.0 && height > top) {
            float showing = inside * min((height - top) / (0.5 * texelUnits), 1.0);
            top = height;
            float vein = look.y > 0.85 ? 0.6 * (1.0 - smoothstep(0.03, 0.09, abs(local.x + 0.5 * local.y - look.z + 0.5))) : 0.0;
            vec3 pebble = mix(PEBBLES[int(look.w * 7.99)] * (0.75 + 0.5 * place.x), vec3(0.6), vein);
            albedo = mix(albedo, 0.72 * pebble * mix(0.55, 1.0, sqrt(dome)), showing);
        }
    }
}

// Lays long things in the same way, over the pebbles.
void strew(vec2 p, float spacing, float share, int kind, int layer) {
    p = p / spacing + 0.41 * layer;
    for (int i = 0; i < 9; i++) {
        ivec2 cell = ivec2(floor(p)) + ivec2(i % 3 - 1, i / 3 - 1);
        vec4 place = hash4(cell + 977 * layer), look = hash4(cell - 613 * layer - 5000);
        vec2 axis = normalize(look.xy - 0.499), offset = p - vec2(cell) - place.xy;
        vec2 local = vec2(dot(offset, axis), dot(offset, vec2(-axis.y, axis.x))) / (kind == LEAF ? 0.3 + 0.25 * place.z : 0.6 + 0.4 * place.z);
        if (place.w > share || abs(local.x) > 1.0) continue;
        local.y += (look.z - 0.5) * 0.7 * local.x * local.x;
        float taper = 1.0 - local.x * local.x, whorls = abs(fract(13.0 * (local.x - 1.2 * abs(local.y))) - 0.5);
        float breadth = kind == LEAF ? (0.28 + 0.25 * look.z) * taper * (1.0 - 0.4 * local.x) : kind == TWIG ? 0.014 - 0.005 * local.x : 0.012 + 0.26 * whorls * sqrt(taper);
        float inside = smoothstep(0.0, texelUnits / spacing, breadth - abs(local.y));
        vec3 color = kind == WEED ? vec3(0.04, 0.058, 0.018) * (0.6 + look.w + 0.5 * local.x) : DEAD_LEAVES[int(3.99 * look.w)];
        if (kind == LEAF) color *= (0.7 + 0.6 * noise4(5.0 * local).x) * (1.0 - 0.4 * step(abs(local.y), 0.03));
        albedo = mix(albedo, color, inside);
        top = mix(top, max(top, (kind == WEED ? 0.022 : 0.008) + 0.004 * local.x), inside);
    }
}

// The part of a boulder that is under water, which the water shows from this map.
void paintSubmergedStones(vec2 worldXz, float terrain) {
    for (int i = 0; i < stoneCount; i++) {
        vec2 offset = worldXz - stones[i].centre.xz;
        if (dot(offset, offset) > stones[i].radii.x * stones[i].radii.x) continue;
        vec2 local = offset * stoneTurn(stones[i]) / stones[i].radii.xz;
        float dome = sqrt(max(1.0 - dot(local, local), 0.0));
        if (dome > 0.0) {
            top = max(top, min(-terrain / garden.unit, 0.04 * dome));
            albedo = stoneColor(stones[i].radii.w) * vec3(0.42, 0.45, 0.3) * (0.4 + 0.6 * dome);
        }
    }
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, imageSize(groundAlbedo)))) return;
    vec2 worldXz = ((texel + 0.5) / imageSize(groundAlbedo) - 0.5) * garden.groundMetres;
    vec2 p = worldXz / garden.unit;
    float offshore = toShore(shore, worldXz) / garden.unit;
    vec4 broad = fractal4(p * 5.0, 3), grain = noise4(p * 420.0);

    top = 0.0;
    texelUnits = 1.6 * garden.groundMetres.x / (garden.unit * imageSize(groundAlbedo).x);
    // Pebbles thin out to silt in the deep, where caustics show best.
    float sandy = smoothstep(0.04, 0.3, offshore + 0.6 * (broad.w - 0.5));
    albedo = mix(vec3(0.06, 0.045, 0.028), SILT * (0.45 + 1.1 * fractal4(p * 38.0, 3).x), sandy);
    float beach = smoothstep(-0.1, -0.04, offshore + 0.06 * (broad.z - 0.5));
    if (beach > 0.0) {
        vec2 warped = p + 0.004 * noise4(p * 45.0).xy;
        scatter(warped, 0.0095, 1.0 - 0.9 * sandy, 1);
        scatter(warped, 0.019, 0.8 - 0.75 * sandy, 2);
        scatter(warped, 0.033, 0.4 - 0.35 * sandy, 3);
        scatter(warped, 0.064, 0.1 - 0.04 * sandy, 4);
        albedo *= mix(mix(0.4, 1.0, sandy), 1.0, smoothstep(0.0, 0.012, top)) * (0.78 + 0.44 * grain.x);
        albedo = mix(albedo, SILT * 0.8, 0.3 * smoothstep(0.0, 0.15, offshore) * smoothstep(0.25, 0.6, noise4(p * 70.0).y));
        albedo *= mix(vec3(1.0), vec3(0.66, 0.62, 0.5), smoothstep(-0.012, 0.004, offshore)); // wet
    }
    float algae = smoothstep(0.45, 0.75, broad.x) * smoothstep(0.0, 0.2, offshore);
    albedo *= mix(vec3(1.0), vec3(0.5, 0.62, 0.25), 0.75 * algae);
    if (offshore > 0.0) {
        strew(p, 0.17, 0.55, TWIG, 5);
        strew(p, 0.06, 0.1 + 0.5 * smoothstep(0.4, 0.7, broad.y), LEAF, 6);
        for (int layer = 7; layer < 10; layer++) strew(p, 0.06, algae * smoothstep(0.08, 0.2, offshore), WEED, layer);
    }
    vec4 crumbs = fractal4(p * 110.0, 3);
    vec3 earth = mix(vec3(0.022, 0.016, 0.01), vec3(0.016, 0.026, 0.008), smoothstep(0.3, 0.6, broad.y)) * (0.3 + 1.2 * grain.y) * (0.3 + 1.1 * crumbs.x);
    albedo = mix(earth, albedo, beach);
    top = mix(0.009 * crumbs.x * crumbs.y, top, beach);
    if (beach < 1.0) {
        vec3 bare = albedo;
        strew(p, 0.05, 0.8, TWIG, 11);
        strew(p, 0.03, 0.3, LEAF, 12);
        albedo = mix(bare, albedo, 0.4);
    }
    if (offshore > -0.01 && offshore < 0.2) paintSubmergedStones(worldXz, terrainHeight(offshore * garden.unit));
    imageStore(groundAlbedo, texel, vec4(albedo, top * garden.unit));
}
