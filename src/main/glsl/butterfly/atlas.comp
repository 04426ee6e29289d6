#version 450
// Paints the wing atlas: linear albedo times coverage, and coverage. Multiplying them keeps the mip levels true.
#include "butterfly/butterfly.glsl"
#include "butterfly/atlas.glsl"
#include "butterfly/outline.glsl"
#include "butterfly/patterns.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0, rgba16f) uniform writeonly image2D atlas;

const vec3 BODY_COLOR[SPECIES] = vec3[](vec3(0.02, 0.014, 0.012), vec3(0.03, 0.024, 0.022), vec3(0.05, 0.04, 0.018),
                                 vec3(0.08, 0.04, 0.022), vec3(0.09, 0.09, 0.085));

vec4 paintWing(vec2 p, uint species, bool fore) {
    Wing w = wingAt(p, species, fore);
    if (w.edge < -0.005) return vec4(0.0);

    // Scales lie in streaks from the shoulder. They roughen every border, and the membrane is creased between veins.
    vec4 grain = noise4(vec2(45.0 * length(p), 9.0 * w.fan)) + noise4(130.0 * p) - 1.0;
    w.vein += 0.004 * grain.x;
    w.at += 0.008 * grain.xy + 0.03 * (noise4(13.0 * p).xy - 0.5);
    w.outer += 0.007 * grain.z + 0.02 * (noise4(17.0 * p).z - 0.5);
    vec3 color = patternOf(species, w) * (0.72 + 0.16 * smoothstep(0.0, 0.04, w.vein) + 0.26 * grain.w);
    color *= 0.86 + 0.28 * fract(w.fan); // each panel slopes from one vein to the next
    color *= 0.85 + 0.3 * noise4(vec2(3.0 * length(p), 1.7 * w.fan)).x;
    // Scales have rubbed off in patches, down to the brown membrane.
    color = mix(color, vec3(0.16, 0.13, 0.09), 0.4 * smoothstep(0.52, 0.8, fractal4(7.0 * p + float(species), 3).y + 0.15 * grain.x));
    // The forewing shades the hindwing where it lies over it.
    if (!fore) color *= 1.0 - 0.6 * smoothstep(-0.19, -0.04, p.y);
    color = mix(color, BODY_COLOR[species], fading(length(p) + 0.05 * grain.w, 0.06, 0.2));
    return vec4(color, 1.0) * smoothstep(-0.005, 0.005, w.edge);
}

vec4 paintBody(vec2 p, uint species) {
    float along = (p.y - TAIL) / (HEAD - TAIL);
    vec3 color = BODY_COLOR[species] * (0.2 + 2.2 * noise4(vec2(220.0, 35.0) * p).x);
    if (along < 0.5) color *= 1.0 + 0.2 * sine(100.0 * p.y);
    if (species == SWALLOWTAIL && along < 0.8) color = mix(color, vec3(0.7, 0.52, 0.1), smoothstep(0.5, 0.9, p.x / (bodyRadiusAt(along) + 1e-3)));
    if (species == MONARCH && p.y > 0.1) color = mix(color, WHITE, within(length(vec2(p.x - 0.02, mod(p.y, 0.06) - 0.03)), 0.006));
    color = mix(color, BLACK, within(distance(p, vec2(0.045, HEAD - 0.055)), 0.028)); // an eye
    return vec4(color, 1.0) * within(p.x, bodyRadiusAt(along) + 0.012) * within(abs(along - 0.5), 0.51);
}

vec4 over(vec4 top, vec4 bottom) {
    return top + (1.0 - top.a) * bottom;
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, imageSize(atlas)))) return;

    vec2 inTiles = (texel + 0.5) / imageSize(atlas) * vec2(TILES, SPECIES);
    uint tile = uint(inTiles.x), species = uint(inTiles.y);
    vec2 p = mix(TILE_BOUNDS[tile].xy, TILE_BOUNDS[tile].zw, (fract(inTiles) - GUTTER) / (1.0 - 2.0 * GUTTER));
    p.x = abs(p.x);

    vec4 color = vec4(0.0);
    for (uint wing = FORE; wing <= HIND; wing++) {
        if (tile == wing || tile == WHOLE) color = over(color, paintWing(p, species, wing == FORE));
    }
    if (tile == WHOLE) color = over(paintBody(p, species), color);
    imageStore(atlas, texel, color);
}
