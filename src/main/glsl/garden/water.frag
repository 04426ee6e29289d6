#version 450
// Realistic water: the bed seen by refraction, and the sky, the bank and the sun by reflection, mixed by Fresnel's law.
#include "garden/light.glsl"
#include "garden/optics.glsl"

layout(constant_id = 3) const bool FINE = true;

layout(location = 0) in vec3 world;
layout(location = 0) out vec4 color;

layout(binding = 6) uniform sampler2D soil;
layout(binding = 7) uniform sampler2D caustics;
layout(binding = 8) uniform sampler2D sky;
layout(binding = 9) uniform sampler2D mirror; // premultiplied by alpha

const vec3 ABSORPTION = vec3(4.6, 1.55, 1.75); // a metre, in a pond with some life in it
const vec3 SCATTERED = vec3(0.006, 0.040, 0.042);
const float SUN_SPREAD = 1.2e-4; // squared slopes over which a glint is seen: the sun's disc, widened to a few pixels

// Where a texel spans several pixels, a cubic B-spline from four bilinear samples, so that no cell shows.
// Elsewhere the mipmaps, so that nothing sparkles.
vec4 surfaceAt(vec2 uv) {
    vec4 filtered = texture(surface, uv);
    vec2 size = vec2(textureSize(surface, 0));
    float magnified = clamp(2.0 - 2.5 * length(fwidth(uv * size)), 0.0, 1.0);
    if (!FINE || magnified == 0.0) return filtered;

    vec2 t = fract(uv * size - 0.5), s = 1.0 - t;
    vec2 w1 = 2.0 / 3.0 - t * t * (1.0 - 0.5 * t), w3 = t * t * t / 6.0;
    vec2 near = s * s * s / 6.0 + w1;
    vec2 low = uv + (w1 / near - 1.0 - t) / size, high = uv + (w3 / (1.0 - near) + s) / size;
    vec4 cubic = mix(mix(textureLod(surface, high, 0.0), textureLod(surface, vec2(low.x, high.y), 0.0), near.x),
                     mix(textureLod(surface, vec2(high.x, low.y), 0.0), textureLod(surface, low, 0.0), near.x), near.y);
    return mix(filtered, cubic, magnified);
}

vec3 bedLight(vec3 normal, vec3 towardEye) {
    vec3 down = refract(-towardEye, normal, 1.0 / WATER_INDEX);
    vec2 run = down.xz / max(-down.y, 0.2);
    // Each guess at the depth gives a point on the bed, and so a better guess.
    float depth = max(world.y - groundHeight(world.xz, 3.0), 0.0);
    depth = mix(depth, max(world.y - groundHeight(world.xz + run * depth, 4.0), 0.0), 0.6);
    if (FINE) depth = mix(depth, max(world.y - groundHeight(world.xz + run * depth, 2.0), 0.0), 0.6);
    vec2 bed = world.xz + run * depth;

    vec3 sunRay = sunUnderWater();
    vec3 sunlight = SUNLIGHT * texture(caustics, pondUv(bed + sunRay.xz / sunRay.y * depth)).rgb;
    vec3 light = texture(sunlit, groundUv(bed)).rgb * sunlight + texture(soil, groundUv(bed)).rgb * SKYLIGHT;
    vec3 through = exp(ABSORPTION * garden.murk * depth * (1.0 / sunRay.y + 1.0 / min(down.y, -0.2)));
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
    vec4 waves = surfaceAt(pondUv(world.xz));
    vec3 normal = normalize(vec3(-waves.g, 1.0, -waves.b));
    vec3 towardEye = normalize(view.eye.xyz - world);

    vec3 bounce = reflect(-towardEye, normal);
    vec3 reflected = texture(sky, skyUv(bounce)).rgb;
    // The mirror image is exact for flat water. A slope shifts it as if all that it shows were a hand's length away.
    vec4 seen = view.clipFromWorld * vec4(world + 0.06 * garden.unit * vec3(bounce.x + towardEye.x, towardEye.y - bounce.y, bounce.z + towardEye.z), 1.0);
    vec4 near = textureLod(mirror, 0.5 + 0.5 * seen.xy / seen.w, 0.0);
    reflected = reflected * (1.0 - near.a) + near.rgb;

    float share = reflectance(clamp(dot(normal, towardEye), 0.05, 1.0), WATER_INDEX);
    color = vec4(mix(bedLight(normal, towardEye), reflected, share) + glint(waves, towardEye), 1.0);
}
