// The maps that everything in the garden is drawn with, and its lighting.
#include "garden/block.glsl"
#include "include/daylight.glsl"
#include "include/lamps.glsl"
#include "include/trig.glsl"
#include "view/frame_alpha.glsl"
#include "view/sky_map.glsl"
#include "water/maps.glsl"

const int CAMERA = 0, REFLECTION = 1, SUN = 2;
layout(constant_id = 0) const int VIEWPOINT = CAMERA;
layout(constant_id = 4) const bool PLAIN = false; // leaves out the finer shading, for low quality and for the reflection
layout(constant_id = 5) const bool HAS_LANTERNS = false;

layout(binding = 2) uniform sampler2D surface;       // ripple/surface.comp
layout(binding = 3) uniform sampler2D sunlit;        // garden/ground_sunlit.comp
layout(binding = 4) uniform sampler2D staticShadows; // garden/shadow_map.comp
layout(binding = 5) uniform sampler2D movingShadows; // alpha: coverage by butterflies and the boat
layout(binding = 6) uniform sampler2D wideShadows;   // as the static shadows, over the whole garden
layout(binding = 7) uniform sampler2D overhead;      // the same from straight above
layout(binding = 8) uniform sampler2D surroundings;  // the sky and the trees; alpha is 1 on the sky

// Each is averaged over about `metres`.
float groundHeight(vec2 worldXz, float metres) {
    return averageOver(sunlit, groundUv(worldXz), garden.groundMetres.x, metres).a;
}

vec3 waterAt(vec2 worldXz, float metres) {
    return averageOver(surface, pondUv(worldXz), view.pondMetres.x, metres).rgb;
}

float waterHeight(vec2 worldXz, float metres) {
    return clamp(waterAt(worldXz, metres).r, -garden.maxWaveHeight, garden.maxWaveHeight);
}

// What a shadow caster draws into the sun's view: its height and that height's square, which can both be blurred.
vec3 shadowMoments(float metres) {
    return vec3(metres, metres * metres / (garden.unit * garden.unit), 0.0);
}

vec2 shadowUv(vec3 world) {
    return shadowMapUv(world, view.towardSun.xyz, garden.shadowMetres);
}

// The share of the sun that trees, plants and stones let through to a point.
float staticSunVisibility(vec3 world, float bias) {
    vec2 uv = shadowUv(world);
    if (PLAIN || max(abs(uv.x - 0.5), abs(uv.y - 0.5)) < 0.45) return varianceVisibility(staticShadows, uv, world.y, garden.unit, bias);
    return varianceVisibility(wideShadows, shadowMapUv(world, view.towardSun.xyz, garden.wideMetres), world.y, garden.unit, 2.0 * bias);
}

// The same, with butterflies and the boat.
float sunVisibility(vec3 world, float bias) {
    return staticSunVisibility(world, bias) * coverageVisibility(movingShadows, shadowUv(world));
}

// How much of the ground round a point lies under something that is higher than the point, by `reach` or more.
float coverAbove(vec3 world, float reach) {
    vec2 cover = averageOver(overhead, world.xz / garden.wideMetres + 0.5, garden.wideMetres.x, reach).rg;
    return clamp((cover.g - cover.r * world.y) / reach, 0.0, cover.r);
}

// The share of the sky that a point sees past what stands higher, close by and further off.
float skyVisibility(vec3 world) {
    if (PLAIN) return 1.0 - 0.9 * coverAbove(world, 0.07 * garden.unit);
    return (1.0 - 0.6 * coverAbove(world, 0.025 * garden.unit)) * (1.0 - 0.75 * coverAbove(world, 0.14 * garden.unit));
}

// From the sky above, and from the ground and the leaves around. `open` is the sky's visibility.
vec3 ambient(vec3 normal, float open) {
    vec3 bounced = vec3(0.04, 0.05, 0.02) * (SUNLIGHT * view.towardSun.y + SKYLIGHT);
    return SKYLIGHT * open * (0.55 + 0.4 * normal.y) + bounced * (0.25 + 0.75 * open);
}

// Whatever the way to a lantern passes under dims it, so stones and plants cast soft shadows. The search stops short of
// the lantern, or the leaves above it would put it out. Where its light is faint, an even dimming takes the search's place.
vec3 lanternLightOn(vec3 world, vec3 normal) {
    if (!HAS_LANTERNS || PLAIN) return HAS_LANTERNS ? 0.7 * LAMP_BOUNCE * lampLightOn(world, normal) : vec3(0.0);
    float sum = 0.0;
    for (int i = 0; i < int(view.lampLight.w); i++) {
        vec3 start = world + 0.01 * garden.unit * normal, toLantern = view.lamps[i].xyz - start;
        float away = length(toLantern), share = lampShare(i, world, normal), contrast = 0.7 * smoothstep(0.001, 0.003, share);
        for (float metres = 0.02 * garden.unit; metres < 0.7 * away && contrast > 0.0; metres *= 2.2) {
            share *= 1.0 - contrast * coverAbove(start + toLantern * (metres / away), 0.008 * garden.unit + 0.08 * metres);
        }
        sum += share * (0.6 + contrast * 0.57);
    }
    return LAMP_BOUNCE * sum * view.lampLight.rgb;
}

float schlick(float cosine, float headOn) {
    float slant = 1.0 - clamp(cosine, 0.0, 1.0), squared = slant * slant;
    return mix(headOn, 1.0, squared * squared * slant);
}

// The sun's highlight on wax or water, as a share of the sunlight. It is a GGX lobe, whose width is a slope.
float highlight(vec3 normal, vec3 towardEye, float width) {
    vec3 halfway = normalize(towardEye + view.towardSun.xyz);
    float along = dot(normal, halfway), lobe = width / (1.0 - along * along * (1.0 - width * width)), facing = dot(halfway, towardEye);
    return schlick(facing, 0.035) * lobe * lobe * max(dot(normal, view.towardSun.xyz), 0.0) / (4.0 * facing * facing + 0.3);
}

// The surroundings in a glossy surface, blurred over an angle.
vec3 gloss(vec3 normal, vec3 towardEye, float radians) {
    if (PLAIN) return 0.6 * schlick(dot(normal, towardEye) + 0.6 * radians, 0.03) * SKYLIGHT;
    vec3 ray = reflect(-towardEye, normal);
    return schlick(dot(normal, towardEye) + 0.6 * radians, 0.03) * averageOver(surroundings, skyUv(ray), 2.0, radians).rgb * clamp(1.0 + 4.0 * ray.y, 0.0, 1.0);
}
