#version 450
// Realistic water: the bed seen by refraction, and the sky, the bank and the sun by reflection, mixed by Fresnel's law.
#include "garden/light.glsl"
#include "garden/bed.glsl"
#include "garden/optics.glsl"

layout(constant_id = 3) const bool BED_IS_LIT = true; // by garden/bed.comp; if not, `bed` is the soil

layout(location = 0) in vec3 world;
layout(location = 1) in float bedDepth;
layout(location = 0) out vec4 color;

layout(binding = 6) uniform sampler2D bed;
layout(binding = 7) uniform sampler2D caustics;
layout(binding = 8) uniform sampler2D sky;
layout(binding = 9) uniform sampler2D mirror; // premultiplied by alpha

const vec3 SCATTERED = vec3(0.004, 0.036, 0.038); // what deep water gives back
const float SUN_SPREAD = 5e-5; // squared slopes over which a glint is seen: the sun's disc, a little widened

vec3 bedLight(vec3 normal, vec3 towardEye) {
    vec3 down = refract(-towardEye, normal, 1.0 / WATER_INDEX);
    float depth = max(bedDepth, 0.0);
    float path = depth / max(-down.y, 0.2);
    vec2 onBed = world.xz + down.xz * path;

    vec3 light = texture(bed, groundUv(onBed)).rgb;
    if (!BED_IS_LIT) {
        light = bedRadiance(light, texture(sunlit, groundUv(onBed)).rgb, textureLod(caustics, causticUv(onBed, depth), 0.0).rgb, depth);
    }
    vec3 through = transmittance(path);
    return light * through + SCATTERED * (1.0 - through.g);
}

// The sun in a patch whose slopes spread, as a Gaussian, by what the pixel cannot resolve.
vec3 glint(vec4 waves, vec3 towardEye) {
    vec3 halfway = normalize(towardEye + view.towardSun.xyz);
    vec2 miss = halfway.xz / halfway.y + waves.gb;
    vec2 across = dFdx(waves.gb), along = dFdy(waves.gb);
    float spread = SUN_SPREAD + 0.5 * max(waves.a - dot(waves.gb, waves.gb), 0.0) + 0.25 * (dot(across, across) + dot(along, along));
    float exponent = dot(miss, miss) / spread;
    if (exponent > 12.0) return vec3(0.0);
    float tilt = halfway.y * halfway.y;
    float gain = reflectance(dot(halfway, towardEye), WATER_INDEX) * exp(-exponent) / (4.0 * spread * towardEye.y * tilt * tilt);
    return SUNLIGHT * min(gain, 40.0) * sunshine(world, 0.004);
}

void main() {
    vec4 waves = texture(surface, pondUv(world.xz));
    vec3 normal = normalize(vec3(-waves.g, 1.0, -waves.b));
    vec3 towardEye = normalize(view.eye.xyz - world);

    vec3 bounce = reflect(-towardEye, normal);
    vec3 reflected = texture(sky, skyUv(bounce)).rgb;
    // The mirror image is exact for flat water. A slope shifts it as if all that it shows were a hand's length away.
    vec4 seen = view.clipFromWorld * vec4(world + 0.06 * garden.unit * vec3(bounce.x + towardEye.x, towardEye.y - bounce.y, bounce.z + towardEye.z), 1.0);
    vec4 near = textureLod(mirror, 0.5 + 0.5 * seen.xy / seen.w, 0.6); // a slight blur hides its jagged edges
    reflected = reflected * (1.0 - near.a) + near.rgb;

    float share = reflectance(clamp(dot(normal, towardEye), 0.05, 1.0), WATER_INDEX);
    color = vec4(mix(bedLight(normal, towardEye), reflected, share) + glint(waves, towardEye), 1.0);
}
