#version 450
// A leaf or petal with a midrib, pleats along its veins, and blemishes.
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
    vec4 grain = texture(detailNoise, kind.xy + 0.45 * onLeaf * vec2(0.5 * kind.w, 1.0));
    float green = 1.0 - min(4.0 * tint.b, 1.0), across = abs(onLeaf.x);
    float resolved = clamp(1.4 - 9.0 * fwidth(onLeaf.x), 0.0, 1.0); // veins fade before they can shimmer
    float pleat = resolved * sineOfTurns(4.0 * across - 1.2 * onLeaf.y * (1.0 - kind.z) + grain.r);

    vec3 n = normalize(normal + cross(normal, lengthwise) * (0.2 * pleat * sign(onLeaf.x) + 0.7 * (grain.g - 0.5)) + lengthwise * 0.8 * (grain.r - 0.5));
    n *= sign(dot(n, towardEye));
    vec3 albedo = tint * (1.0 + (0.75 + 0.5 * green) * (0.9 * (grain.g - 0.5) + 0.1 * pleat + 0.5 * resolved * max(1.0 - 14.0 * across, 0.0)));
    albedo *= mix(0.4 + 0.45 * onLeaf.y, 1.0, green); // petals shade each other toward the flower's heart
    float worn = grain.r + 0.3 * grain.b + 0.16 * across * across + 0.2 * onLeaf.y * onLeaf.y * onLeaf.y;
    albedo = mix(albedo, mix(vec3(0.2, 0.17, 0.03), vec3(0.08, 0.045, 0.02), smoothstep(0.96, 1.02, worn)), green * smoothstep(0.86, 0.98, worn));
    return leafRadiance(albedo, world, n, SUNLIGHT * staticSunVisibility(world, 0.016), open);
}
