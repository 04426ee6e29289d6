#version 450
// Softens the sun's view of the plants and stones into a map that can be filtered, and adds the dappled shade of the trees.
// Texel: the variance map that view/SunShadows.java describes.
#include "garden/block.glsl"
#include "include/noise.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 2) uniform sampler2D casters; // see shadowMoments in light.glsl
layout(binding = 3, rgba16f) uniform writeonly image2D shadowMap;

layout(push_constant) uniform MapExtent {
    vec2 metres;
} extent;

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, imageSize(shadowMap)))) return;
    vec2 size = vec2(imageSize(shadowMap));
    vec2 uv = (texel + 0.5) / size;

    // What is round as the sun sees it is long on this map. Were it round here, a low sun would draw stripes on what stands.
    vec2 along = view.towardSun.xz / max(length(view.towardSun.xz), 1e-6), across = vec2(-along.y, along.x);
    float stretch = 1.0 / max(view.towardSun.y, 0.12);
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 8; i++) {
        vec2 offset = 1.3 * ((i & 1) - 0.5) * across + 0.55 * ((i >> 1) - 1.5) * stretch * along;
        sum += 0.125 * textureLod(casters, uv + offset / size, 0.0).arg;
    }
    float border = 1.0 - smoothstep(0.46, 0.5, max(abs(uv.x - 0.5), abs(uv.y - 0.5))); // the map is clamped beyond it

    vec2 worldXz = (uv - 0.5) * extent.metres;
    vec2 fromSun = worldXz + along * dot(worldXz, along) * (1.0 / stretch - 1.0);
    vec4 crowns = noise4(worldXz / garden.unit * 0.8 + 3.3), branches = fractal4(worldXz / garden.unit * 2.2, 2), leaves = fractal4(fromSun / garden.unit * 11.0, 3);
    float fromPond = length(worldXz / view.pondMetres - vec2(0.1, 0.02));
    float canopy = mix(min(fromPond, 0.6), 0.3 + 0.55 * crowns.x, smoothstep(0.7, 1.1, fromPond)) + 0.7 * (branches.x - 0.5) + 0.6 * (leaves.x - 0.5);
    float through = 1.0 - 0.9 * smoothstep(0.56, 0.68, canopy);
    imageStore(shadowMap, texel, vec4(sum.xy * border, mix(0.7, through, border), sum.z * border));
}
