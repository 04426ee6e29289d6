#version 450
// Paints the sky for one light: Rayleigh and Mie scattering in one layer of air, and a layer of cloud. Daylight.java has
// the units. The sun's own disc is left out, because the water draws its glints exactly.
#include "include/noise.glsl"
#include "view/sky_map.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0, rgba16f) uniform writeonly image2D sky;

layout(push_constant) uniform SkyLight {
    vec4 towardSun; // w = the eye's adaptation
    vec4 skylight;  // w = how overcast it is
} light;

const float SUN = 2.15;
const vec3 RAYLEIGH = vec3(0.046, 0.108, 0.265), AEROSOL = vec3(0.065, 0.08, 0.1), OZONE = vec3(0.02, 0.02, 0.001);

// How many times more air a ray crosses than one straight up.
float airMass(float up) {
    return 1.0 / (max(up, 0.0) + 0.025 * exp(-11.0 * max(up, 0.0)));
}

// The sunlight that reaches air or cloud in a direction. What is high, or toward the sun, keeps it longest.
vec3 sunlightToward(vec3 direction, float height) {
    float sunward = dot(direction.xz, light.towardSun.xz), up = light.towardSun.y;
    float mass = max(airMass(up) - 1.3, 0.0);
    return SUN * light.towardSun.w * exp(-mass * ((RAYLEIGH + 0.5 * AEROSOL) * mix(0.36, 0.05, height) + 0.5 * OZONE) + min(up, 0.0) * (34.0 - 10.0 * sunward));
}

vec3 clearSky(vec3 direction) {
    float cosine = dot(direction, light.towardSun.xyz), up = max(direction.y, 0.0), g = 0.76;
    float rayleigh = 0.0597 * (1.0 + cosine * cosine), mie = 0.0796 * (1.0 - g * g) / pow(1.0 + g * g - 2.0 * g * cosine, 1.5);
    // Light that is scattered more than once comes from all sides, and is bluer.
    vec3 scattered = RAYLEIGH * rayleigh + 0.25 * AEROSOL * mie, again = (0.1 * RAYLEIGH + 0.02 * AEROSOL) * sqrt(clamp(light.towardSun.y + 0.1, 0.02, 1.0));
    vec3 depth = RAYLEIGH + 0.5 * AEROSOL;
    vec3 once = sunlightToward(direction, sqrt(up)), often = sunlightToward(direction, 1.0);
    return PI * (scattered * once + again * often) / depth * (1.0 - exp(-depth * 1.15 * airMass(up))) + 0.1 * light.skylight.rgb;
}

float cloudDensity(vec2 p) {
    vec4 broad = fractal4(p, 3);
    return 0.72 * broad.x + 0.28 * fractal4(5.0 * p + 1.5 * broad.yz, 4).x;
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, imageSize(sky)))) return;
    vec3 direction = skyDirection((texel + 0.5) / imageSize(sky));
    float up = max(direction.y, 0.0), overcast = light.skylight.w;

    vec2 onClouds = 1.7 * direction.xz / (up + 0.16) + vec2(3.1, 7.4);
    float density = cloudDensity(onClouds), edge = mix(0.53 + 0.25 * smoothstep(0.48, 0.75, up), 0.25, overcast); // a gap overhead lets the sun through
    vec4 billows = fractal4(9.0 * onClouds, 4);
    float thickness = density - edge + 0.12 * (billows.x - 0.5);
    float lit = clamp(0.8 + 4.0 * (density - cloudDensity(onClouds + 0.12 * light.towardSun.xz)) - 1.2 * thickness, 0.3, 1.3) * (0.45 + 1.3 * billows.y);
    float forward = 0.6 + 2.6 * pow(max(dot(direction, light.towardSun.xyz), 1e-3), 5.0);
    vec3 cumulus = 1.1 * light.skylight.rgb + 0.62 * lit * forward * sunlightToward(direction, 0.35) * clamp(0.25 + 3.0 * light.towardSun.y, 0.12, 1.0);
    vec3 radiance = mix(clearSky(direction), cumulus, smoothstep(0.0, 0.1, thickness) * smoothstep(0.0, 0.09, up));

    // An overcast sky is three times as bright overhead as at the horizon.
    vec3 stratus = light.skylight.rgb * (0.55 + 0.7 * up) * mix(1.0, 2.1 - 2.2 * density, smoothstep(0.0, 0.2, up));
    imageStore(sky, texel, vec4(mix(radiance, stratus, smoothstep(0.3, 1.0, overcast)), 1.0));
}
