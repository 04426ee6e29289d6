#version 450
// Lights a mapped bed once a frame, so that the water's fragments need one sample of it and not three.
#include "water/inputs.glsl"
#include "water/underwater.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 6) uniform sampler2D albedo;
layout(binding = 7) uniform sampler2D caustics;
layout(binding = 8, rgba16f) uniform writeonly image2D lit;

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, imageSize(lit)))) return;
    vec2 uv = (texel + 0.5) / imageSize(lit);
    vec4 bed = texelFetch(bedSunlit, texel, 0);
    float depth = max(-bed.a, 0.0);
    vec2 worldXz = (uv - 0.5) * water.bedMetres;
    vec3 light = textureLod(caustics, pondUv(sunEntry(worldXz, depth)), 0.0).rgb;
    imageStore(lit, texel, vec4(bedRadiance(texelFetch(albedo, texel, 0).rgb, bed.rgb, light, vec3(worldXz, -depth).xzy), 1.0));
}
