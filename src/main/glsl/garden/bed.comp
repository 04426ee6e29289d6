#version 450
// Lights the whole bed once a frame, so that the water's fragments need one sample of it and not three.
#include "garden/block.glsl"
#include "include/daylight.glsl"
#include "garden/bed.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 2) uniform sampler2D soil;
layout(binding = 3) uniform sampler2D sunlit;
layout(binding = 4) uniform sampler2D caustics;
layout(binding = 5, rgba16f) uniform writeonly image2D bed;

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, imageSize(bed)))) return;
    vec2 uv = (texel + 0.5) / imageSize(bed);
    vec4 ground = texelFetch(sunlit, texel, 0);
    float depth = max(-ground.a, 0.0);
    vec3 light = textureLod(caustics, causticUv((uv - 0.5) * garden.groundMetres, depth), 0.0).rgb;
    imageStore(bed, texel, vec4(bedRadiance(texelFetch(soil, texel, 0).rgb, ground.rgb, light, depth), 1.0));
}
