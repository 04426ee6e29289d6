#version 450
// A waxy leaf or petal, with a midrib and veins.
#include "garden/prop.glsl"
#include "garden/foliage.glsl"

layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 tint;
layout(location = 3) in vec2 onLeaf;

vec3 radiance(vec3 towardEye) {
    vec3 n = normalize(normal);
    n *= sign(dot(n, towardEye));
    float veins = 0.92 + 0.3 * max(1.0 - 7.0 * abs(onLeaf.x), 0.0) + 0.08 * cosine(19.0 * onLeaf.x);
    vec3 sun = SUNLIGHT * staticSunVisibility(world, 0.022);
    // A sample just outside a sliver of a triangle can extrapolate wildly, hence the limits.
    vec3 light = leafRadiance(clamp(tint, 0.0, 1.0) * veins, n, sun, clamp(onLeaf.y, 0.0, 1.0));
    return light + 0.35 * sun * sheen(n, towardEye, 30.0);
}
