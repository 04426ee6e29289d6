#version 450
// A leaf or petal with a midrib, sunken veins, blemishes, and holes where it has been eaten.
#include "garden/prop.glsl"
#include "garden/foliage.glsl"

layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 tint;
layout(location = 3) in vec2 onLeaf;
layout(location = 4) in float open;
layout(location = 5) flat in vec4 kind;
layout(location = 6) in vec3 lengthwise;
layout(binding = 10) uniform sampler2D detailNoise;

vec4 radiance(vec3 towardEye) {
    vec4 grain = texture(detailNoise, kind.xy + 0.45 * onLeaf * vec2(0.5 * kind.w, 1.0), -1.0);
    float green = 1.0 - min(4.0 * tint.b, 1.0), across = abs(onLeaf.x);
    float resolved = clamp(1.4 - 7.0 * fwidth(onLeaf.x), 0.0, 1.0); // veins fade before they can shimmer
    float turns = 4.5 * across - 1.2 * onLeaf.y * (1.0 - kind.z) + 1.4 * grain.r, pleat = resolved * sineOfTurns(turns);
    float vein = resolved * (1.0 - smoothstep(0.0, 0.2, abs(fract(turns) - 0.5)));

    vec2 puckers = 0.8 * (grain.gr - 0.5) + (0.3 + 0.35 * green) * (grain.ba - 0.5);
    float fold = kind.z > 0.5 && kind.z < 1.5 ? clamp(6.0 * onLeaf.x, -1.0, 1.0) : 0.0; // a blade is creased along its middle
    vec3 n = normalize(normal + cross(normal, lengthwise) * (mix(0.1, 0.24, green) * pleat * sign(onLeaf.x) + puckers.x + 0.3 * fold) + lengthwise * puckers.y);
    n *= sign(dot(n, towardEye));
    vec3 albedo = tint * (1.0 + (0.7 - 0.6 * tint.g + 0.55 * green) * (1.1 * (grain.g - 0.5) + 0.5 * (grain.a - 0.5) + 0.5 * resolved * max(1.0 - 14.0 * across, 0.0)));
    albedo *= 1.0 + 0.16 * fold - vein * mix(0.8 * (1.0 - sqrt(tint)) * (1.0 - sqrt(tint.g)), vec3(0.35), green);
    albedo *= mix(0.6 + 0.3 * onLeaf.y, 1.0, green); // petals shade each other toward the flower's heart
    float worn = grain.r + 0.3 * grain.b + 0.2 * across * across + 0.2 * onLeaf.y * onLeaf.y * onLeaf.y;
    albedo = mix(albedo, mix(vec3(0.17, 0.15, 0.03), vec3(0.08, 0.045, 0.02), smoothstep(0.94, 1.0, worn)), (0.4 + 0.6 * green) * smoothstep(0.85, 0.97, worn));
    // A hole is painted, as the dark that would show through it. To discard would put off the depth test.
    albedo *= 1.0 - 0.9 * green * smoothstep(1.02, 1.05, worn + 0.6 * (grain.a - 0.5) * across);
    return leafRadiance(albedo, world, n, SUNLIGHT * staticSunVisibility(world, 0.016), open);
}
