#version 450
// Lights a butterfly in linear light. A wing is a thin sheet: the side that we see reflects the light that falls on
// it, and lets through some of what falls on the other.
#include "butterfly/butterfly.glsl"
#include "butterfly/atlas.glsl"
#include "include/daylight.glsl"
#include "include/view.glsl"
#include "include/lamps.glsl"
#include "butterfly/output.glsl"
#include "water/maps.glsl"

layout(constant_id = 0) const bool BLENDED = false; // or else alpha picks samples, which would dither a thin wing

layout(binding = 2) uniform sampler2D atlas;
layout(binding = 4) uniform sampler2D shadows; // the variance map of view/SunShadows.java

layout(binding = 5) uniform ShadowExtent {
    vec2 metres;
    float unit; // 0 if there is no map
} extent;

layout(location = 0) in vec2 uv;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 toEye;
layout(location = 3) flat in uvec2 kind;
layout(location = 4) in vec3 onOther;
layout(location = 0) out vec4 light;

// The colour that each species' underside tends to, and how far.
const vec4 UNDERSIDE[SPECIES] = vec4[](vec4(0.85, 0.66, 0.38, 0.55), vec4(0.3, 0.19, 0.11, 0.85), vec4(0.88, 0.8, 0.5, 0.5),
                                       vec4(0.75, 0.42, 0.26, 0.4), vec4(0.78, 0.82, 0.6, 0.3));

const float SCALES_ALBEDO = 0.62; // of what the atlas paints white

// 1 where the forewing and the hindwing lie over each other.
float overlap() {
    uint tile = uint(onOther.z + 0.5);
    if (tile == WHOLE) return 0.0;
    return textureLod(atlas, atlasUv(kind.x, tile, clamp(onOther.xy, TILE_BOUNDS[tile].xy, TILE_BOUNDS[tile].zw)), 1.0).a;
}

void main() {
    bool wing = kind.y == 1;
    vec4 paint = texture(atlas, uv, -0.4);
    // Sharpened to one pixel, the coverage gives an edge that is smooth from afar and crisp close up.
    float covered = wing ? clamp((paint.a - 0.42) / max(fwidth(paint.a), 1e-3) + 0.5, 0.0, 1.0) : 1.0;
    if (covered < 0.15) discard;

    vec3 upper = SCALES_ALBEDO * paint.rgb / max(paint.a, 1e-3), albedo = upper;
    vec3 n = normalize(normal), eye = normalize(toEye), sun = view.towardSun.xyz;
    float facing = dot(n, eye), brightest = max(upper.r, max(upper.g, upper.b));
    if (wing && facing < 0.0) {
        n = -n;
        albedo = mix(upper, UNDERSIDE[kind.x].rgb * mix(brightest, sqrt(brightest), 0.5), UNDERSIDE[kind.x].a);
    } else if (wing && kind.x == MORPHO) {
        // Its blue comes from interference, so at a slant it shifts to violet, and fades.
        albedo.g = mix(albedo.g, albedo.r, 0.6 * (1.0 - facing) * (1.0 - facing));
        albedo *= 0.25 + facing * facing;
    }

    vec3 world = view.eye.xyz - toEye, sunlight = SUNLIGHT;
    if (extent.unit > 0.0) sunlight *= varianceVisibility(shadows, shadowMapUv(world, sun, extent.metres), world.y, extent.unit, 0.03);
    float incidence = dot(n, sun);
    vec3 bounce = 0.05 * SUNLIGHT * max(sun.y, 0.0);
    vec3 lit = albedo * (sunlight * max(incidence, 0.0) + SKYLIGHT * (0.65 + 0.3 * n.y) + bounce + LAMP_BOUNCE * lampLightOn(world, n));
    if (wing) {
        // Light that has crossed the pigment is deeper in colour, and most of it carries on forwards.
        float forwards = max(-dot(eye, sun), 0.0);
        vec3 behind = sunlight * (0.04 + max(-incidence, 0.0) * (0.7 + 0.9 * forwards * forwards)) + SKYLIGHT * (0.55 - 0.4 * n.y) + 2.0 * LAMP_BOUNCE * lampLightOn(world, -n);
        vec3 pigment = kind.x == MORPHO ? UNDERSIDE[MORPHO].rgb * brightest : upper;
        float single = 1.0 - overlap();
        lit += behind * 1.4 * pigment * sqrt(pigment) * mix(0.25, 1.0, single);
        if (BLENDED) covered *= 1.0 - 0.12 * smoothstep(0.05, 0.35, brightest) * single; // pale scales are thin
    }
    float sheen = pow(max(dot(n, normalize(eye + sun)), 0.0), 12.0) * max(incidence, 0.0);
    lit += sunlight * sheen * (kind.x == MORPHO && wing ? 0.9 * albedo.b * vec3(0.15, 0.55, 1.0) : vec3(0.006));
    light = vec4(encodeOutput(lit), covered);
}
