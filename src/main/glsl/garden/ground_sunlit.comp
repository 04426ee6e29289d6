#version 450
// Lights the ground for one position of the sun.
// Texel: rgb = albedo times how squarely the sun strikes it, past the pebbles around; a = its height in metres.
#include "garden/block.glsl"
#include "garden/terrain.glsl"
#include "water/optics.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 2) uniform sampler2D shore;
layout(binding = 3) uniform sampler2D groundAlbedo;
layout(binding = 4, rgba16f) uniform writeonly image2D sunlit;
layout(binding = 5) uniform sampler2D depths;

layout(push_constant) uniform BedChoice {
    bool given; // whether `depths` takes the bowl's place
} bed;

float bump(vec2 worldXz) {
    return textureLod(groundAlbedo, groundUv(worldXz), 0.0).a;
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, imageSize(sunlit)))) return;
    vec2 worldXz = ((texel + 0.5) / imageSize(sunlit) - 0.5) * garden.groundMetres;
    vec2 pitch = garden.groundMetres / imageSize(sunlit);
    vec4 here = texelFetch(groundAlbedo, texel, 0);
    float terrain = terrainHeight(toShore(shore, worldXz));
    if (bed.given && terrain < 0.0) terrain = -clamp(shoreDistance(depths, pondUv(worldXz)), 1e-4 * garden.unit, garden.depth);
    vec3 towardSun = terrain < 0.0 ? -refractAtStillWater(-view.towardSun.xyz) : view.towardSun.xyz;

    vec2 slope = vec2(bump(worldXz + vec2(pitch.x, 0.0)) - bump(worldXz - vec2(pitch.x, 0.0)),
                      bump(worldXz + vec2(0.0, pitch.y)) - bump(worldXz - vec2(0.0, pitch.y))) / (2.0 * pitch);
    float facing = max(dot(normalize(vec3(-slope.x, 1.0, -slope.y)), towardSun), 0.0);
    float clear = 1.0;
    for (int i = 1; i <= 4; i++) {
        vec3 reach = towardSun * (0.0045 * i * garden.unit);
        clear = min(clear, 0.5 + 2.0 * (here.a + reach.y - bump(worldXz + reach.xz)) / length(reach));
    }
    float height = terrain + here.a - 0.008 * garden.unit * exp(-abs(terrain) / (0.02 * garden.unit));
    imageStore(sunlit, texel, vec4(here.rgb * facing * clamp(clear, 0.12, 1.0), height));
}
