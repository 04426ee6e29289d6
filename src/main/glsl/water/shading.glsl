// Realistic water: what lies under it by refraction, and the sky, the scene and the sun by reflection, mixed by
// Fresnel's equations. Whoever includes it defines `world`, `pixel` and `mappedDepth`, and the two functions below.
#include "include/srgb.glsl"
#include "water/inputs.glsl"
#include "water/underwater.glsl"
#include "water/frame_refraction.glsl"
#include "water/open_water.glsl"

// How a value changes to the next pixel across (xy) and down (zw), and a texture filtered to suit.
vec4 gradient(vec2 value);
vec4 filtered(sampler2D map, vec2 uv);

layout(binding = 6) uniform sampler2D bed; // from light_bed.comp if BED_IS_LIT, or else its albedo
layout(binding = 7) uniform sampler2D caustics;
layout(binding = 8) uniform sampler2D sky;
layout(binding = 9) uniform sampler2D reflection; // premultiplied by alpha
layout(binding = 10) uniform sampler2D frame;     // frame_texel.glsl
layout(binding = 11) uniform sampler2D foam;
layout(binding = 12) uniform sampler2D farSurface;
layout(binding = 13) uniform sampler2D farFoam;
layout(binding = 14) uniform sampler2D fineWaves;
layout(binding = 15) uniform sampler2D pollen;

const float SUN_SPREAD = 1.5e-5; // squared slopes over which a glint is seen: the sun's disc, a little widened

const float FOAM_ALBEDO = 0.6;
const vec3 POLLEN_ALBEDO = vec3(0.3, 0.27, 0.15);

vec3 causticsAt(vec2 worldXz, float depth) {
    vec2 uv = pondUv(sunEntry(worldXz, depth));
    vec3 light = textureLod(caustics, uv, 0.0).rgb;
    return IS_OPEN ? mix(light, vec3(1.0), smoothstep(0.25, 0.48, length(uv - 0.5))) : light;
}

vec3 mappedRadiance(vec2 worldXz, float depth) {
    vec3 texel = filtered(bed, bedUv(worldXz)).rgb;
    return BED_IS_LIT ? texel : bedRadiance(texel, filtered(bedSunlit, bedUv(worldXz)).rgb, causticsAt(worldXz, depth), vec3(worldXz, -depth).xzy);
}

// The frame was lit as if there were no water. Caustics change only the share of that light which came straight from
// the sun, taken as for a level surface. Their contrast grows from none at the surface to all at the traced depth.
vec3 frameRadiance(vec3 litInAir, vec3 point) {
    float depth = max(-point.y, 0.0);
    vec3 direct = water.sunlight.rgb * view.towardSun.y * sunVisibility(vec3(sunEntry(point.xz, depth), 0.0).xzy);
    vec3 contrast = min(depth / water.depth, 1.0) * direct / max(direct + water.skylight.rgb, 1e-6);
    return litInAir * mix(vec3(1.0), causticsAt(point.xz, depth), contrast) * transmittanceDownTo(depth);
}

vec3 refracted(vec3 normal, vec3 towardEye) {
    vec3 down = refract(-towardEye, normal, 1.0 / WATER_INDEX);
    float steepness = max(-down.y, 0.2);
    float depth = HAS_BED_MAP ? max(mappedDepth, 0.0) : BOTTOMLESS;
    float path = depth / steepness;
    vec3 light = HAS_BED_MAP ? mappedRadiance(world.xz + down.xz * path, depth) : vec3(0.0);
    if (REFRACTS_FRAME) {
        FrameHit hit = traceFrame(frame, world, down / steepness, depth);
        if (hit.depth < depth) {
            path = hit.depth / steepness;
            light = frameRadiance(hit.color, world + down * path);
        }
    }
    vec3 through = transmittance(path);
    // Light that leaves water spreads over a wider cone, so what lies under it looks darker than in air.
    return light * through / (WATER_INDEX * WATER_INDEX) + water.deepColor.rgb * (1.0 - through.g);
}

vec3 reflected(vec3 normal, vec3 towardEye) {
    vec3 ray = reflect(-towardEye, normal);
    vec3 light = filtered(sky, skyUv(ray)).rgb;
    if (!HAS_REFLECTION) return light;
    // The planar reflection is exact for flat water. A slope shifts it as if all that it shows were equally far away.
    vec3 shift = water.reflectionDistance * vec3(ray.x + towardEye.x, towardEye.y - ray.y, ray.z + towardEye.z);
    vec4 clip = view.clipFromWorld * vec4(world + shift, 1.0);
    vec4 scene = textureLod(reflection, 0.5 + 0.5 * clip.xy / clip.w, 0.6); // a slight blur hides its jagged edges
    return light * (1.0 - scene.a) + scene.rgb;
}

// The share of a light that a patch mirrors, if its slopes spread as a Gaussian. A light that is wider than that
// spread keeps its own edge: an `edge` of 1 squares the exponent, and keeps the sum.
float glint(vec2 slope, float spread, float edge, vec3 towardEye, vec3 towardLight) {
    vec3 halfway = normalize(towardEye + towardLight);
    vec2 slopeError = halfway.xz / halfway.y + slope;
    float exponent = dot(slopeError, slopeError) / spread;
    if (exponent > 12.0) return 0.0;
    float tilt = halfway.y * halfway.y;
    return reflectance(dot(halfway, towardEye), WATER_INDEX) * mix(exp(-exponent), 1.1284 * exp(-exponent * exponent), edge) / (4.0 * spread * towardEye.y * tilt * tilt);
}

// The sun and the lamps, spread by the slopes that the pixel cannot resolve.
vec3 glints(vec4 waves, vec3 towardEye) {
    vec4 change = gradient(waves.gb);
    float spread = 0.5 * max(waves.a - dot(waves.gb, waves.gb), 0.0) + 0.4 * dot(change, change);
    float sun = glint(waves.gb, SUN_SPREAD + spread, 0.0, towardEye, view.towardSun.xyz);
    vec3 light = sun > 0.0 ? water.sunlight.rgb * min(sun, 150.0) * sunVisibility(world) : vec3(0.0);
    for (int i = 0; HAS_LAMPS && i < int(view.lampLight.w); i++) {
        vec3 toLamp = view.lamps[i].xyz - world;
        float size = view.lamps[i].w * view.lamps[i].w / dot(toLamp, toLamp); // its angular radius, squared
        light += view.lampLight.rgb * size * glint(waves.gb, 0.4 * size + spread, size / (size + 5.0 * spread), towardEye, normalize(toLamp));
    }
    return light;
}

vec4 shade() {
    vec4 waves = filtered(surface, pondUv(world.xz));
    vec3 towardEye = normalize(view.eye.xyz - world);
    float cover = HAS_FOAM ? filtered(foam, pondUv(world.xz)).r : 0.0, lace = 0.5;
    if (IS_OPEN) {
        vec2 uv = farUv(world.xz);
        vec4 change = gradient(uv);
        if (beyondSurfaceMap(world.xz)) {
            waves = textureGrad(farSurface, uv, change.xy, change.zw);
            cover = textureGrad(farFoam, uv, change.xy, change.zw).r;
        }
        vec4 uvs = fineUvs(world.xz), first = filtered(fineWaves, uvs.xy), second = filtered(fineWaves, uvs.zw);
        waves = withWaves(withWaves(waves, first), second);
        lace = 0.5 * (first.r + second.r);
    }
    // Water moves to and fro along its slope as a wave passes, and takes what floats on it along.
    vec4 grains = HAS_POLLEN ? water.pollen * filtered(pollen, world.xz / water.pollenMetres + water.pollenOffset - 0.012 * waves.gb) : vec4(0.0);
    if (HAS_POLLEN) waves = withWaves(waves, grains);
    vec3 normal = normalize(vec3(-waves.g, 1.0, -waves.b));
    // Of waves too small to see, a grazing eye meets mostly the sides that face it.
    float roughness = sqrt(max(waves.a - dot(waves.gb, waves.gb), 0.0));
    if (IS_OPEN) normal = normalize(normal + vec3(towardEye.x, 0.0, towardEye.z) * roughness * roughness / (abs(towardEye.y) + roughness + 1e-4));

    float fresnel = reflectance(clamp(dot(normal, towardEye), 0.05, 1.0), WATER_INDEX);
    vec3 light = mix(refracted(normal, towardEye), reflected(normal, towardEye), fresnel) + glints(waves, towardEye);
    if (grains.r > 0.002) light = mix(light, POLLEN_ALBEDO * (water.sunlight.rgb * view.towardSun.y * sunVisibility(world) + water.skylight.rgb), min(grains.r, 1.0));
    if (HAS_FOAM && cover > 0.01) {
        vec3 white = FOAM_ALBEDO * (water.sunlight.rgb * max(dot(normal, view.towardSun.xyz), 0.0) * sunVisibility(world) + water.skylight.rgb);
        light = mix(light, white, IS_OPEN ? 0.1 * cover + 0.85 * smoothstep(0.0, 0.3, 1.5 * lace + 0.55 * cover - 1.05) * min(6.0 * cover, 1.0) : cover);
    }
    return vec4(FRAME_HOLDS_SRGB ? srgbFromLinear(light) : light, 1.0);
}
