// The maps that everything in the garden is drawn with, and its lighting.
#include "garden/block.glsl"
#include "include/daylight.glsl"
#include "include/trig.glsl"

const int CAMERA = 0, MIRROR = 1, SUN = 2;
layout(constant_id = 0) const int VIEWER = CAMERA;

layout(binding = 2) uniform sampler2D surface;     // ripple/surface.comp
layout(binding = 3) uniform sampler2D sunlit;      // garden/sunlit.comp
layout(binding = 4) uniform sampler2D fixedShade;  // garden/shade.comp
layout(binding = 5) uniform sampler2D movingShade; // alpha: cover by butterflies and the boat

// Each is averaged over about `metres`.
float groundHeight(vec2 worldXz, float metres) {
    return textureLod(sunlit, groundUv(worldXz), log2(metres * textureSize(sunlit, 0).x / garden.groundMetres.x)).a;
}

vec3 waterAt(vec2 worldXz, float metres) {
    return textureLod(surface, pondUv(worldXz), log2(metres * textureSize(surface, 0).x / view.pondMetres.x)).rgb;
}

// The limit keeps a flood within the bank.
float waterHeight(vec2 worldXz, float metres) {
    return clamp(waterAt(worldXz, metres).r, -0.02 * garden.unit, 0.02 * garden.unit);
}

// What a thing draws into the sun's view: its height and that height's square, which can both be blurred.
vec3 castHeight(float metres) {
    return vec3(metres, metres * metres / (garden.unit * garden.unit), 0.0);
}

// The share of the sun that trees, plants and stones let through to a point. `slack` keeps a thing from shading itself.
// A variance shadow map. At a shadow's edge, a share p of the texel lies d above the point, and the rest is the point's
// own surface. The first two moments about the point are then p d and p d d, which give both back.
float fixedSunshine(vec3 world, float slack) {
    vec4 shade = textureLod(fixedShade, shadeUv(world), 0.0);
    float y = world.y / garden.unit, heights = shade.g / garden.unit;
    float first = max(heights - shade.r * y, 1e-6), second = shade.a - 2.0 * y * heights + shade.r * y * y;
    float above = max(second / first, first / max(shade.r, 1e-3));
    return shade.b * (1.0 - first / above * smoothstep(0.4, 1.0, above / slack));
}

float sunshine(vec3 world, float slack) {
    return fixedSunshine(world, slack) * (1.0 - 0.85 * textureLod(movingShade, shadeUv(world), 0.7).a);
}

// From the sky above, and from the sunny ground below.
vec3 ambient(vec3 normal) {
    return mix(vec3(0.13, 0.15, 0.06), SKYLIGHT, 0.5 + 0.5 * normal.y);
}

// A waxy or wet sheen, which shines more at a slant.
float sheen(vec3 normal, vec3 towardEye, float shininess) {
    vec3 halfway = normalize(towardEye + view.towardSun.xyz);
    float slant = 1.0 - dot(halfway, towardEye);
    return (0.035 + slant * slant * slant * slant * slant) * shininess / 8.0 * pow(max(dot(normal, halfway), 1e-4), shininess);
}
